#include "interpreter/runtime/machine_code/free_rom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/program/addresses.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/machine_code/traps.hpp"

namespace inkey::runtime {
namespace {

using program::Addresses;

struct Moved {
    Address from;
    Address to;
};

constexpr std::array kMoved = {
    Moved{0x0091, 0x1308},  // The end of SKIP-OVER
    Moved{0x0A9B, 0x0A9B},  // PRINT AT row B and column C
    Moved{0x0AC3, 0x0AC3},  // PO-FILL
    Moved{0x0C76, 0x0CCE},  // USR 3190, which scrolls
    Moved{0x0CD0, 0x0CCE},  // USR 3280, which scrolls
    Moved{0x0CD2, 0x0CCE},  // PO-SCR-3
    Moved{0x0DE2, 0x0DD9},  // CL-SET, for the screen
    Moved{0x0DEE, 0x0DE5},  // CL-SET-1
    Moved{0x0DF4, 0x0DEB},  // CL-SET-2
    Moved{0x1097, 0x1095},  // CLEAR-SP
    Moved{0x18B6, 0x18B1},  // NUMBER
    Moved{0x18C1, 0x18EE},  // OUT-FLASH
    Moved{0x18E1, 0x18D3},  // OUT-CURS
    Moved{0x1937, 0x0010},  // OUT-CHAR
    Moved{0x1A42, 0x1A33},  // OUT-NUM-4
    Moved{0x1CAD, 0x1CA8},  // Making the temporary colours permanent
    Moved{0x335B, 0x3362},  // CALCULATE
    Moved{0x33A9, 0x33AD},  // TEST-5-SP
    Moved{0x33B4, 0x33B8},  // STACK-NUM
    Moved{0x33C0, 0x33C4},  // MOVE-FP
    Moved{0x33C3, 0x33C7},  // LDIR and RET
    Moved{0x33C6, 0x33CA},  // STK-DATA
    Moved{0x3406, 0x33F7},  // LOC-MEM
    Moved{0x343C, 0x3421},  // EXCHANGE
    Moved{0x346A, 0x344E},  // ABS
    Moved{0x346E, 0x3452},  // NEGATE
    Moved{0x3492, 0x3472},  // SGN
    Moved{0x34B3, 0x3493},  // USR of a number
    Moved{0x34E7, 0x0BD9},  // REPORT-A
    Moved{0x34E9, 0x34C5},  // TEST-ZERO
    Moved{0x350B, 0x34E7},  // FP-0/1
    Moved{0x359C, 0x3574},  // Joining strings
    Moved{0x35BF, 0x3597},  // STK-PNTRS
    Moved{0x35C9, 0x35A2},  // CHR$
    Moved{0x35D0, 0x35A9},  // CHR$ of A
    Moved{0x35DC, 0x1E9F},  // REPORT-B
    Moved{0x35DE, 0x35B1},  // VAL
    Moved{0x361F, 0x35EF},  // STR$
    Moved{0x3669, 0x363E},  // CODE
    Moved{0x3674, 0x3649},  // LEN
    Moved{0x36A0, 0x3675},  // N-MOD-M
    Moved{0x36AF, 0x3684},  // INT
    Moved{0x3703, 0x31AD},  // REPORT-6
    Moved{0x371A, 0x0BD9},  // REPORT-A
};

/// Where only the original has a RET. Code calls one to learn its own address, and loaders POKE one half of the
/// screen's output routine so that it is one.
constexpr std::array<Address, 10> kReturns = {0x0094, 0x0A4E, 0x0A86, 0x0AEF, 0x0AFB,
                                              0x0B1C, 0x0BD2, 0x0C85, 0x0CF7, 0x33C5};
constexpr Address kFreeReturn = 0x0052;

/// Where the code is not the original's, nor its like. The routines that start just before a range are kept.
constexpr std::array kRewritten = {
    Addresses{0x0039, 0x0047},  // The interrupt
    Addresses{0x007E, 0x028D},  // Keywords, and the keyboard's tables
    Addresses{0x0334, 0x03B4},  // Decoding a key
    Addresses{0x09A1, 0x0AD8},  // Printing control codes
    Addresses{0x0ADD, 0x0B02},  // Keeping the print position
    Addresses{0x0B04, 0x0B23},  // Fetching it
    Addresses{0x0B85, 0x0BDA},  // Printing a shape
    Addresses{0x0C56, 0x0C85},  // Scrolling
    Addresses{0x0CAE, 0x0CFF},  // "scroll?"
    Addresses{0x0DDA, 0x0DFD},  // Setting the print position
    Addresses{0x0EAC, 0x0F2B},  // The printer
    Addresses{0x0FF3, 0x10A7},  // The editor's keys
    Addresses{0x12A3, 0x12CE},  // Waiting for a command
    Addresses{0x1304, 0x1554},  // Reports
    Addresses{0x1874, 0x190E},  // Listing a line
    Addresses{0x1935, 0x196D},  // Listing a character
    Addresses{0x1A31, 0x1B16},  // The syntax tables
    Addresses{0x1C97, 0x1CDA},  // Colour statements
    Addresses{0x2536, 0x257F},  // SCREEN$
    Addresses{0x32C5, 0x3CFF},  // The calculator, and the original's unused part
};

/// Code that jumps into the start-up routine loses the program, and all of memory too if it is soon enough.
constexpr Addresses kStartingUp{0x11B8, 0x12A1};
constexpr Address kMemoryIsWiped = 0x11EF;

/// To save 257 bytes of table, programs point I at the ROM. These are the vectors there that lead into free RAM.
constexpr std::array kVectors = {
    Moved{0x01FF, 52818}, Moved{0x03FF, 39020}, Moved{0x06FF, 29149}, Moved{0x09FF, 65129}, Moved{0x0AFF, 32802},
    Moved{0x0BFF, 58888}, Moved{0x0CFF, 53183}, Moved{0x0DFF, 52503}, Moved{0x0FFF, 27928}, Moved{0x10FF, 51984},
    Moved{0x12FF, 52481}, Moved{0x13FF, 49749}, Moved{0x14FF, 25705}, Moved{0x15FF, 51673}, Moved{0x16FF, 51568},
    Moved{0x19FF, 23842}, Moved{0x1CFF, 49947}, Moved{0x1EFF, 26573}, Moved{0x20FF, 52513}, Moved{0x21FF, 33485},
    Moved{0x23FF, 49537}, Moved{0x28FF, 32348}, Moved{0x29FF, 58154}, Moved{0x2DFF, 55781}, Moved{0x30FF, 60208},
    Moved{0x31FF, 57640}, Moved{0x35FF, 57124}, Moved{0x36FF, 34307}, Moved{0x37FF, 41231}, Moved{0x38FF, 65535},
    Moved{0x39FF, 65535}, Moved{0x3AFF, 65535}, Moved{0x3BFF, 65535},
};

[[noreturn]] void failAt(const char* what, Address address, const char* why) {
    fail(ReportCode::machineCode,
         fmt::format("machine code {} address {} (${:04X}), {}: give the original with --rom", what, address,
                     address, why));
}

}  // namespace

bool hasGivenRom(const Machine& machine) { return machine.settings.rom != nullptr; }

void enterRom(Machine& machine) {
    std::uint16_t& pc = machine.z80.pc;
    if (hasGivenRom(machine) || trapAddresses()[pc]) return;
    requireRom(machine);
    if (springTrapFromRam(machine)) return;
    if (kStartingUp.holds(pc)) throw Restart{.fromCold = pc < kMemoryIsWiped};
    if (const auto moved = std::ranges::find(kMoved, pc, &Moved::from); moved != kMoved.end())
        pc = moved->to;
    else if (std::ranges::find(kReturns, pc) != kReturns.end())
        pc = kFreeReturn;
    else if (std::ranges::any_of(kRewritten, [&](Addresses range) { return range.holds(pc); }))
        failAt("goes to", pc, "where the built-in ROM differs from a Spectrum's");
}

void requireRom(const Machine& machine) {
    if (!hasGivenRom(machine) && !builtInRom())
        failAt("goes to", machine.z80.pc, "and this inkey was built with no ROM");
}

void useOriginalVector(Machine& machine) {
    z80::Registers& registers = machine.z80;
    const auto vector = static_cast<Address>(registers.i << 8 | 0xFF);
    if (hasGivenRom(machine) || vector >= kFontAddress) return;
    const auto known = std::ranges::find(kVectors, vector, &Moved::from);
    if (known == kVectors.end())
        failAt("takes its interrupt vector from", vector, "where the built-in ROM differs from a Spectrum's");
    registers.pc = known->to;
}

bool notePrinterChannel(Machine& machine) {
    const int letter = machine.memory.byte(machine.z80.hl + kChannelLetterOffset);
    if (letter == 'K' || letter == 'S' || letter == 'P') machine.memory.set(flag::kPrinter, letter == 'P');
    return false;
}

bool enterFreeKeyInput(Machine& machine) {
    constexpr Address kFreeKeyInput = 0x10A6;
    if (!hasGivenRom(machine)) machine.z80.pc = kFreeKeyInput;
    return false;
}

}  // namespace inkey::runtime
