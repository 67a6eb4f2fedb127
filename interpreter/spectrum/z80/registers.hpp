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
    bool isHalted = false;         ///< `pc` is then past the HALT.
    bool defersInterrupt = false;  ///< For one instruction, as after EI.
    /// The count of instructions at the last LD A,I or LD A,R. An interrupt straight after one spoils its flag.
    std::uint64_t iff2ReadBy = UINT64_MAX;

    /// R counts the opcodes that are fetched, in its low seven bits.
    constexpr void refresh(std::uint64_t opcodes) { r = (r & 0x80) | ((r + opcodes) & 0x7F); }

    bool operator==(const Registers&) const = default;
};

}  // namespace inkey::spectrum::z80
