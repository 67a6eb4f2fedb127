// All that a Z80 remembers from one instruction to the next.
#pragma once

#include <cstdint>

namespace inkey::spectrum::z80 {

/// The bits of F. Bits 3 and 5 have no documented meaning, but programs can see them.
enum FlagBit : std::uint8_t {
    kCarry = 0x01,
    kSubtract = 0x02,
    kParity = 0x04,  ///< Or overflow.
    kBit3 = 0x08,
    kHalfCarry = 0x10,
    kBit5 = 0x20,
    kZero = 0x40,
    kSign = 0x80,
};

/// Two registers that also serve as one: A is `af.high`, and C is `bc.low`.
struct Pair {
    std::uint8_t low = 0;
    std::uint8_t high = 0;

    constexpr Pair(int value = 0) : low(value), high(value >> 8) {}
    constexpr operator std::uint16_t() const { return low | high << 8; }
};

/// What an opcode may do that shows in whatever comes straight after it.
enum Trait : std::uint8_t {
    kSetsFlags = 0x01,        ///< Loading F is not setting it. SCF and CCF can tell.
    kDefersInterrupt = 0x02,  ///< EI, and a prefix.
    kReadsIff2 = 0x04,        ///< LD A,I and LD A,R, whose flag an interrupt spoils.
};
constexpr int kTraitBits = 4;

struct Registers {
    Pair af, bc, de, hl;
    Pair otherAf, otherBc, otherDe, otherHl;
    Pair ix, iy, sp;
    std::uint16_t pc = 0;
    /// The hidden register, also called MEMPTR, that shows only in the flags of BIT n,(HL).
    std::uint16_t wz = 0;
    std::uint8_t i = 0x3F;
    std::uint8_t r = 0;
    std::uint8_t interruptMode = 1;
    bool iff1 = true;  ///< Interrupts are enabled.
    bool iff2 = true;
    bool isHalted = false;  ///< `pc` is then past the HALT.
    /// The Traits of the last opcode, and above them those of the one before it.
    std::uint8_t traits = 0;

    bool lastOpcode(Trait trait) const { return (traits & trait) != 0; }

    /// R counts the opcodes that are fetched, in its low seven bits.
    constexpr void refresh(std::uint64_t opcodes) { r = (r & 0x80) | ((r + opcodes) & 0x7F); }

    bool operator==(const Registers&) const = default;
};

}  // namespace inkey::spectrum::z80
