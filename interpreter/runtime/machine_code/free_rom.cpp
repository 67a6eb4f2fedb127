#include "interpreter/runtime/machine_code/free_rom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/runtime/machine_code/takeovers.hpp"

namespace inkey::runtime {
namespace {

struct Moved {
    Address from;
    Address to;
};

constexpr std::array kMoved = {
    Moved{0x0051, 0x004F},  // EI and RET
    Moved{0x0091, 0x0095},  // The end of SKIP-OVER
    Moved{0x0C76, 0x0CCE},  // USR 3190, which scrolls
    Moved{0x0CD0, 0x0CCE},  // USR 3280, which scrolls
    Moved{0x0CD2, 0x0CCE},  // PO-SCR-3
    Moved{0x335B, 0x3362},  // CALCULATE
    Moved{0x33A9, 0x33AD},  // TEST-5-SP
    Moved{0x33B4, 0x33B8},  // STACK-NUM
    Moved{0x33C0, 0x33C4},  // MOVE-FP
    Moved{0x3406, 0x33F7},  // LOC-MEM
    Moved{0x343C, 0x3421},  // EXCHANGE
    Moved{0x346E, 0x3452},  // NEGATE
    Moved{0x34E9, 0x34C5},  // TEST-ZERO
    Moved{0x350B, 0x34E7},  // FP-0/1
    Moved{0x35BF, 0x3597},  // STK-PNTRS
    Moved{0x35C9, 0x35A2},  // CHR$
    Moved{0x35D0, 0x35A9},  // CHR$ of A
    Moved{0x35DE, 0x35B1},  // VAL
    Moved{0x361F, 0x35EF},  // STR$
    Moved{0x3669, 0x363E},  // CODE
    Moved{0x3674, 0x3649},  // LEN
    Moved{0x36A0, 0x3675},  // N-MOD-M
    Moved{0x36AF, 0x3684},  // INT
};

/// Where only the original has a RET. Code calls one to learn its own address, and loaders POKE one half of the
/// screen's output routine so that it is one.
constexpr std::array<Address, 10> kReturns = {0x0052, 0x0094, 0x0A4E, 0x0A86, 0x0AEF,
                                              0x0AFB, 0x0B1C, 0x0BD2, 0x0C85, 0x0CF7};
constexpr Address kFreeReturn = 0x0050;

struct Range {
    Address first;
    Address last;
};

/// Where fewer than half of the bytes are the original's. The routines that start just before a range are kept.
constexpr std::array kRewritten = {
    Range{0x0039, 0x0050},                         // The interrupt
    Range{0x007E, 0x028D},                         // Keywords, and the keyboard's tables
    Range{0x0334, 0x03B4},                         // Decoding a key
    Range{0x09A1, 0x0AD8},                         // Printing control codes
    Range{0x0ADD, 0x0B02},                         // Keeping the print position
    Range{0x0B04, 0x0B23}, Range{0x0C56, 0x0C85},  // Scrolling
    Range{0x0CAE, 0x0CFF}, Range{0x0DDA, 0x0DFD},  // Setting the print position
    Range{0x0EF5, 0x0F2B},                         // The printer
    Range{0x0FF3, 0x1096},                         // The editor's keys
    Range{0x11B8, 0x12CE},                         // Starting up
    Range{0x1304, 0x1554},                         // Reports
    Range{0x1A48, 0x1B16},                         // The syntax tables
    Range{0x2536, 0x257F},                         // SCREEN$
    Range{0x32C5, 0x3CFF},                         // The calculator, and the original's unused part
};

[[noreturn]] void failAt(const char* what, Address address, const char* why) {
    fail(ReportCode::machineCode,
         fmt::format("machine code {} address {} (${:04X}), {}: give the original with --rom", what, address,
                     address, why));
}

}  // namespace

bool hasGivenRom(const Machine& machine) { return machine.settings.rom != nullptr; }

void enterRom(Machine& machine) {
    std::uint16_t& pc = machine.processor.registers.pc;
    if (hasGivenRom(machine) || takenOver()[pc]) return;
    requireRom(machine);
    if (const auto moved = std::ranges::find(kMoved, pc, &Moved::from); moved != kMoved.end())
        pc = moved->to;
    else if (std::ranges::find(kReturns, pc) != kReturns.end())
        pc = kFreeReturn;
    else if (std::ranges::any_of(kRewritten, [&](Range range) { return pc >= range.first && pc <= range.last; }))
        failAt("goes to", pc, "where the built-in ROM differs from a Spectrum's");
}

void requireRom(const Machine& machine) {
    if (!hasGivenRom(machine) && !builtInRom())
        failAt("goes to", machine.processor.registers.pc, "and this inkey was built with no ROM");
}

// To save 257 bytes of table, programs point I at a part of the original that is unused, and so all 255s.
void useOriginalVector(Machine& machine) {
    constexpr Range kUnused{0x386E, 0x3CFE};
    constexpr Moved kBestKnown{0x09FF, 65129};
    z80::Registers& registers = machine.processor.registers;
    const auto vector = static_cast<Address>(registers.i << 8 | 0xFF);
    if (hasGivenRom(machine) || vector >= kFontAddress) return;
    if (vector >= kUnused.first && vector <= kUnused.last)
        registers.pc = 0xFFFF;
    else if (vector == kBestKnown.from)
        registers.pc = kBestKnown.to;
    else
        failAt("takes its interrupt vector from", vector, "where the built-in ROM differs from a Spectrum's");
}

}  // namespace inkey::runtime
