// Every opcode, from seeded random states, must leave the same registers, memory and time as libz80ex leaves.
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <z80ex/z80ex.h>

#include <map>
#include <memory>
#include <random>

#include "interpreter/spectrum/z80/cpu.hpp"

namespace inkey::tests {
namespace {

using spectrum::Address;
using spectrum::z80::Pair;
using spectrum::z80::Registers;

constexpr std::array<std::pair<Z80_REG_T, Pair Registers::*>, 11> kPairs = {{{regAF, &Registers::af},
                                                                             {regBC, &Registers::bc},
                                                                             {regDE, &Registers::de},
                                                                             {regHL, &Registers::hl},
                                                                             {regAF_, &Registers::otherAf},
                                                                             {regBC_, &Registers::otherBc},
                                                                             {regDE_, &Registers::otherDe},
                                                                             {regHL_, &Registers::otherHl},
                                                                             {regIX, &Registers::ix},
                                                                             {regIY, &Registers::iy},
                                                                             {regSP, &Registers::sp}}};

/// Both processors, on one memory. libz80ex goes first, and its writes are only noted.
class Twins final : public spectrum::z80::Hooks {
public:
    Twins() {
        wantsEveryWrite = true;
        for (int address = 0; address < spectrum::Memory::kSize; ++address)
            *machine_.memory.at(address) = random_();
    }

    /// Puts the bytes at a random address, with random registers and operands.
    void prepare(const std::vector<int>& bytes) {
        for (const auto& [name, pair] : kPairs)
            z80ex_set_reg(judge_.get(), name, registers_.*pair = edgy() << 8 | edgy());
        z80ex_set_reg(judge_.get(), regI, registers_.i = random_());
        z80ex_set_reg(judge_.get(), regR, registers_.r = random_());
        z80ex_set_reg(judge_.get(), regR7, registers_.r & 0x80);
        z80ex_set_reg(judge_.get(), regIM, registers_.interruptMode = random_() % 3);
        z80ex_set_reg(judge_.get(), regIFF1, registers_.iff1 = random_() % 2 == 0);
        z80ex_set_reg(judge_.get(), regIFF2, registers_.iff2 = random_() % 2 == 0);
        machine_.keys.joystick = random_();
        for (const int address : {+registers_.hl, +registers_.de}) machine_.memory.setByte(address, edgy());
        place(bytes);
    }

    void place(const std::vector<int>& bytes) {
        z80ex_set_reg(judge_.get(), regPC, registers_.pc = 0x4000 + random_() % 0xBFF0);
        for (std::size_t at = 0; at < 4; ++at)
            machine_.memory.setByte(registers_.pc + at, at < bytes.size() && bytes[at] >= 0 ? bytes[at] : edgy());
    }

    /// These give what differs, which is nothing if all is well.
    std::string step() {
        begin();
        const Address start = opcodeAddress();
        const int flagsBefore = registers_.af.low;
        int ticks = 0;
        do ticks += z80ex_step(judge_.get());
        while (z80ex_last_op_type(judge_.get()) != 0);
        spectrum::z80::Cpu cpu(machine_, *this);
        for (bool isPrefix = true; isPrefix;) {
            const int opcode = machine_.memory.byte(registers_.pc);
            cpu.step();
            isPrefix = (opcode == 0xDD || opcode == 0xFD) &&
                       registers_.lastOpcode(spectrum::z80::kDefersInterrupt) &&
                       machine_.memory.byte(registers_.pc - 1) == opcode;
        }
        passOverLaterFindings(start, flagsBefore);
        return differences(ticks);
    }

    std::string interrupt() {
        begin();
        const int ticks = z80ex_int(judge_.get());
        if (registers_.iff1 && !registers_.lastOpcode(spectrum::z80::kDefersInterrupt))
            spectrum::z80::Cpu(machine_, *this).acceptInterrupt();
        return differences(ticks);
    }

    /// Only an interrupt ends a HALT.
    void enableInterrupts() { z80ex_set_reg(judge_.get(), regIFF1, registers_.iff1 = true); }
    bool hasRepeatedTransfer() const { return hasRepeatedTransfer_; }
    bool isHalted() const { return registers_.isHalted; }

    void afterWrite(Address address, std::uint8_t /*before*/, Address /*instruction*/) override {
        written_[address] = machine_.memory.byte(address);
    }

private:
    /// Carries, overflows and the joystick's port are at values that chance would seldom give.
    int edgy() {
        constexpr std::array kEdges = {0x00, 0x00, 0x01, 0x0F, 0x10, 0x1F, 0x7F, 0x80, 0x99, 0xFF};
        return random_() % 3 == 0 ? kEdges[random_() % kEdges.size()] : static_cast<int>(random_() % 256);
    }

    Address opcodeAddress() {
        Address address = registers_.pc;
        while ((machine_.memory.byte(address) | 0x20) == 0xFD) ++address;
        opcode_ = machine_.memory.word(address);
        return address;
    }

    /// libz80ex is older than what is known of SCF, CCF and a block instruction that repeats. flags_test.cpp has
    /// that.
    void passOverLaterFindings(Address start, int flagsBefore) {
        const bool repeats = (opcode_ & 0xF4FF) == 0xB0ED && registers_.pc == start;
        hasRepeatedTransfer_ = repeats && (opcode_ & 0x0200) != 0;
        const int unknown = hasRepeatedTransfer_       ? 0x3C
                            : repeats                  ? 0x28
                            : (opcode_ & 0xF7) == 0x37 ? flagsBefore & 0x28
                                                       : 0;
        z80ex_set_reg(judge_.get(), regAF,
                      (z80ex_get_reg(judge_.get(), regAF) & ~unknown) | (registers_.af & unknown));
    }

    // At the start of a frame no memory is contended.
    void begin() {
        machine_.clock.now = 0;
        written_.clear();
        judgeWrote_.clear();
    }

    std::string differences(int ticks) const {
        std::string found;
        const auto compare = [&](const char* what, int number, int ours, int theirs) {
            if (ours != theirs) found += fmt::format("{} {}: {:X}, not {:X}. ", what, number, ours, theirs);
        };
        const auto judged = [&](Z80_REG_T name) { return z80ex_get_reg(judge_.get(), name); };
        for (const auto& [name, pair] : kPairs) compare("pair", name, registers_.*pair, judged(name));
        const int halted = z80ex_doing_halt(judge_.get()) != 0 ? 1 : 0;
        compare("HALT", 0, registers_.isHalted, halted);
        compare("PC", 0, registers_.pc, (judged(regPC) + halted) & 0xFFFF);
        compare("I", 0, registers_.i, judged(regI));
        compare("R", 0, registers_.r, (judged(regR) & 0x7F) | (judged(regR7) & 0x80));
        compare("IM", 0, registers_.interruptMode, judged(regIM));
        compare("IFF", 1, registers_.iff1, judged(regIFF1));
        compare("IFF", 2, registers_.iff2, judged(regIFF2));
        compare("T-states", 0, static_cast<int>(machine_.clock.now), ticks);
        return written_ == judgeWrote_ ? found : found + fmt::format("wrote {}, not {}", written_, judgeWrote_);
    }

    static Z80EX_BYTE read(Z80EX_CONTEXT*, Z80EX_WORD address, int, void* self) {
        const Twins& twins = *static_cast<Twins*>(self);
        const auto written = twins.judgeWrote_.find(address);
        return written != twins.judgeWrote_.end() ? written->second : twins.machine_.memory.byte(address);
    }
    static void write(Z80EX_CONTEXT*, Z80EX_WORD address, Z80EX_BYTE value, void* self) {
        if (address >= spectrum::kDisplayAddress) static_cast<Twins*>(self)->judgeWrote_[address] = value;
    }
    static Z80EX_BYTE in(Z80EX_CONTEXT*, Z80EX_WORD port, void* self) {
        return static_cast<Twins*>(self)->machine_.in(port);
    }
    static void out(Z80EX_CONTEXT*, Z80EX_WORD, Z80EX_BYTE, void*) {}
    static Z80EX_BYTE idleBus(Z80EX_CONTEXT*, void*) { return 0xFF; }

    std::mt19937 random_{1};
    spectrum::Spectrum machine_;
    Registers& registers_ = machine_.z80;
    int opcode_ = 0;
    bool hasRepeatedTransfer_ = false;
    std::map<Address, int> written_;
    std::map<Address, int> judgeWrote_;
    std::unique_ptr<Z80EX_CONTEXT, void (*)(Z80EX_CONTEXT*)> judge_{
        z80ex_create(read, this, write, this, in, this, out, this, idleBus, this), z80ex_destroy};
};

}  // namespace

TEST_CASE("the Z80 agrees with libz80ex on every opcode") {
    constexpr int kStates = 60;
    constexpr int kAny = -1;
    const std::vector<std::vector<int>> prefixes = {
        {}, {0xCB}, {0xED}, {0xDD}, {0xFD}, {0xDD, 0xCB, kAny}, {0xFD, 0xCB, kAny}};
    Twins twins;
    for (std::vector<int> bytes : prefixes) {
        for (bytes.push_back(0); bytes.back() < 256; ++bytes.back()) {
            std::string differences;
            for (int state = 0; state < kStates && differences.empty(); ++state) {
                twins.prepare(bytes);
                differences = twins.step();
                if (twins.isHalted()) twins.enableInterrupts();
                if (twins.isHalted() || state % 4 == 0) differences += twins.interrupt();
                // BIT 0,(HL) shows the hidden register. Where libz80ex has that wrong, a jump sets it first.
                if (twins.hasRepeatedTransfer()) {
                    twins.place({0xC3});
                    differences += twins.step();
                }
                twins.place({0xCB, 0x46});
                differences += twins.step();
            }
            CHECK_MESSAGE(differences.empty(), fmt::format("{:02X}: {}", fmt::join(bytes, " "), differences));
        }
    }
}

}  // namespace inkey::tests
