// The Z80's arithmetic. Each function takes the flags as they were, and leaves them as the chip does.
#pragma once

#include <bit>
#include <cstdint>

#include "interpreter/spectrum/z80/registers.hpp"

namespace inkey::spectrum::z80 {

using Byte = std::uint8_t;
using Word = std::uint16_t;

constexpr int kUndocumented = kBit3 | kBit5;
/// The flags that most instructions on HL, and the short rotations, leave alone.
constexpr int kSignZeroParity = kSign | kZero | kParity;

constexpr int signAndZero(Byte value) { return (value & (kSign | kUndocumented)) | (value == 0 ? kZero : 0); }
constexpr int parity(Byte value) { return std::popcount(value) % 2 == 0 ? kParity : 0; }
constexpr int logicFlags(Byte value) { return signAndZero(value) | parity(value); }

/// `result` is the whole sum or difference. A bit of a ^ b ^ result is the carry into that bit.
constexpr int arithmeticFlags(int a, int b, int result) {
    const int carries = a ^ b ^ result;
    const int overflow = (carries >> 7 ^ carries >> 8) & 1;
    return signAndZero(result) | (carries & kHalfCarry) | overflow * kParity | (carries >> 8 & kCarry);
}

constexpr Byte add(Byte& flags, Byte a, Byte b, int carry) {
    flags = arithmeticFlags(a, b, a + b + carry);
    return a + b + carry;
}

constexpr Byte subtract(Byte& flags, Byte a, Byte b, int carry) {
    flags = arithmeticFlags(a, b, a - b - carry) | kSubtract;
    return a - b - carry;
}

/// ADD, ADC, SUB, SBC, AND, XOR, OR and CP, by their number in an opcode.
constexpr void accumulate(Pair& af, int operation, Byte value) {
    Byte& a = af.high;
    Byte& flags = af.low;
    switch (operation) {
    case 0: a = add(flags, a, value, 0); break;
    case 1: a = add(flags, a, value, flags & kCarry); break;
    case 2: a = subtract(flags, a, value, 0); break;
    case 3: a = subtract(flags, a, value, flags & kCarry); break;
    case 4: flags = logicFlags(a &= value) | kHalfCarry; break;
    case 5: flags = logicFlags(a ^= value); break;
    case 6: flags = logicFlags(a |= value); break;
    default: subtract(flags, a, value, 0); flags = (flags & ~kUndocumented) | (value & kUndocumented);
    }
}

/// INC and DEC, which leave the carry alone.
constexpr Byte count(Byte& flags, Byte value, bool down) {
    const int carry = flags & kCarry;
    const Byte result = down ? subtract(flags, value, 1, 0) : add(flags, value, 1, 0);
    flags = (flags & ~kCarry) | carry;
    return result;
}

/// ADC HL and SBC HL.
constexpr Word addWithCarry(Byte& flags, Pair a, Pair b, bool subtracts) {
    const auto operate = subtracts ? subtract : add;
    const Byte low = operate(flags, a.low, b.low, flags & kCarry);
    const Byte high = operate(flags, a.high, b.high, flags & kCarry);
    if (low != 0) flags &= ~kZero;
    return high << 8 | low;
}

constexpr Word addWords(Byte& flags, Word a, Word b) {
    const int sum = a + b;
    flags = (flags & kSignZeroParity) | (sum >> 8 & kUndocumented) | ((a ^ b ^ sum) >> 8 & kHalfCarry) | sum >> 16;
    return sum;
}

/// RLC, RRC, RL, RR, SLA, SRA, SLL and SRL, by their number in an opcode. The odd ones go right.
constexpr Byte shift(Byte& flags, int operation, Byte value) {
    const bool right = operation % 2 == 1;
    const int out = right ? value & 1 : value >> 7;
    const int in = operation < 2    ? out
                   : operation < 4  ? flags & kCarry
                   : operation == 5 ? value >> 7
                                    : operation == 6;
    const Byte result = right ? value >> 1 | in << 7 : value << 1 | in;
    flags = logicFlags(result) | out;
    return result;
}

/// BIT. The two undocumented flags are copied from `leaked`.
constexpr void testBit(Byte& flags, int bit, Byte value, Byte leaked) {
    flags =
        (flags & kCarry) | kHalfCarry | (logicFlags(value & 1 << bit) & ~kUndocumented) | (leaked & kUndocumented);
}

constexpr void adjustDecimal(Pair& af) {
    const Byte a = af.high;
    const bool carries = (af.low & kCarry) != 0 || a > 0x99;
    const int correction = ((af.low & kHalfCarry) != 0 || (a & 0x0F) > 9 ? 0x06 : 0) | (carries ? 0x60 : 0);
    af.high = (af.low & kSubtract) != 0 ? a - correction : a + correction;
    af.low = logicFlags(af.high) | (af.low & kSubtract) | ((a ^ af.high) & kHalfCarry) | (carries ? kCarry : 0);
}

/// RLCA, RRCA, RLA, RRA, DAA, CPL, SCF and CCF, by their number in an opcode. On a Zilog chip the last two keep
/// the undocumented flags, as well as taking A's, unless the instruction before has just set the flags.
constexpr void changeAccumulator(Pair& af, int operation, bool areFlagsFresh) {
    const int kept =
        af.low & (operation >= 6 && !areFlagsFresh ? kSignZeroParity | kUndocumented : kSignZeroParity);
    const int carry = af.low & kCarry;
    int changed = kCarry;
    switch (operation) {
    case 4: return adjustDecimal(af);
    case 5:
        af.high = ~af.high;
        changed = carry | kHalfCarry | kSubtract;
        break;
    case 6: break;
    case 7: changed = carry != 0 ? kHalfCarry : kCarry; break;
    default: af.high = shift(af.low, operation, af.high); changed = af.low & kCarry;
    }
    af.low = kept | changed | (af.high & kUndocumented);
}

/// NZ, Z, NC, C, PO, PE, P and M, by their number in an opcode.
constexpr bool holds(int condition, Byte flags) {
    constexpr std::uint32_t kTested = kZero | kCarry << 8 | kParity << 16 | std::uint32_t{kSign} << 24;
    return ((flags & kTested >> condition / 2 * 8) != 0) == (condition % 2 == 1);
}

}  // namespace inkey::spectrum::z80
