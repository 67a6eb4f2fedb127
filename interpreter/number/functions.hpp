// BASIC's mathematical functions, with the ROM's results to the last bit.
#pragma once

#include <cstdint>

#include "interpreter/number/floating.hpp"
#include "interpreter/number/number.hpp"

namespace inkey::number {

Number sin(Number x);
Number cos(Number x);
Number tan(Number x);
Number asn(Number x);
Number acs(Number x);
Number atn(Number x);
Number ln(Number x);
Number exp(Number x);
Number sqr(Number x);
/// EXP (exponent * LN base), so a negative base is an error.
Number power(Number base, Number exponent);
Number pi();

constexpr std::uint16_t nextSeed(std::uint16_t seed) {
    return static_cast<std::uint16_t>(75 * (seed + 1U) % 65537 - 1);
}

/// What RND gives once the seed has been stepped.
constexpr Number randomFromSeed(std::uint16_t seed) { return floating::numberOf(seed / 65536.0); }

}  // namespace inkey::number
