// What has been found of a Zilog chip since libz80ex, the judge of everything else, was written.
#include <doctest/doctest.h>

#include <string>

#include "interpreter/spectrum/z80/cpu.hpp"

namespace inkey::tests {
namespace {

using spectrum::z80::Registers;

constexpr int kBits3And5 = 0x28;

/// Runs so many instructions of the code, which lies at `pc`. HL points to `operand`.
Registers after(int instructions, const std::string& code, Registers registers, int operand = 0) {
    spectrum::Spectrum bare{.z80 = registers};
    bare.memory.write(registers.pc, code);
    bare.memory.setByte(registers.hl, operand);
    spectrum::z80::Hooks none;
    for (spectrum::z80::Cpu cpu(bare, none); instructions > 0; --instructions) cpu.step();
    return bare.z80;
}

}  // namespace

TEST_CASE("SCF and CCF keep flags 3 and 5, unless the instruction before has set the flags") {
    for (const std::string last : {"\x37", "\x3F"}) {
        const Registers start{.bc = 0x2800, .hl = 0x9000, .sp = 0x9000, .pc = 0x8000};
        const auto flagsAfter = [&](int instructions, const char* code) {
            return after(instructions, code + last, start, 0xFF).af.low & kBits3And5;
        };
        CHECK(flagsAfter(2, "\xB8") == 0);               // CP B
        CHECK(flagsAfter(3, "\xB8\x40") == kBits3And5);  // CP B, and then LD B,B
        CHECK(flagsAfter(2, "\xB8\xDD") == kBits3And5);  // CP B, and then a prefix
        CHECK(flagsAfter(2, "\xF1") == kBits3And5);      // POP AF
        CHECK(flagsAfter(3, "\x3E\x08\xB8") == 0x08);    // LD A,8 and CP B
    }
}

TEST_CASE("a block instruction that is to repeat takes flags 3 and 5 from its own address") {
    for (const char* code : {"\xED\xB0", "\xED\xB9", "\xED\xB2", "\xED\xBB"}) {
        for (const std::uint16_t address : {0x8000, 0x8800, 0xA000, 0xA7FF, 0xA800}) {
            const Registers left = after(1, code, {.af = 0x0100, .bc = 0x02FF, .hl = 0x9000, .pc = address});
            CHECK((left.af.low & kBits3And5) == (address >> 8 & kBits3And5));
            CHECK(left.wz == address + 1);
        }
    }
}

TEST_CASE("an OTIR that is to repeat changes the half carry and the parity") {
    struct Case {
        int b, value, once, repeating;
    };
    // L becomes 0xF1, so a value from 0x0F up carries. With a carry, bit 7 has B counted down, and otherwise up.
    for (const Case& each :
         {Case{0x03, 0x00, 0x04, 0x00}, Case{0x04, 0x00, 0x00, 0x00}, Case{0x11, 0x80, 0x17, 0x13},
          Case{0x12, 0x80, 0x13, 0x03}, Case{0x10, 0x10, 0x11, 0x11}, Case{0x11, 0x10, 0x15, 0x01}}) {
        const Registers start{.bc = each.b << 8 | 0xFF, .hl = 0x90F0, .pc = 0x8000};
        CHECK((after(1, "\xED\xA3", start, each.value).af.low & ~kBits3And5) == each.once);
        CHECK(after(1, "\xED\xB3", start, each.value).af.low == each.repeating);
    }
}

}  // namespace inkey::tests
