// The order of operations is the ROM's throughout: another order would round differently.
#include "interpreter/number/functions.hpp"

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/series.hpp"

namespace inkey::number {

namespace {

constexpr Number kHalfPi = floating::fromPacked(0x81'490FDAA2);
constexpr Number kTurnsPerRadian = floating::fromPacked(0x7E'22F9836E);
constexpr Number kLn2 = floating::fromPacked(0x80'317217F8);
constexpr Number kInverseLn2 = floating::fromPacked(0x81'38AA3B29);
constexpr Number kFourFifths = floating::fromPacked(0x80'4CCCCCCD);

void requireArgument(bool valid, const char* cause) {
    if (!valid) {
        throw Error{Error::Kind::invalidArgument, cause};
    }
}

bool isPositive(Number x) { return x.bits() > 0; }

/// x + x, for an x too small to overflow.
Number doubled(Number x) {
    return x.isSmall() ? Number::small(2 * x.bits()) : floating::numberOf(floating::scaled(x.bits(), 1));
}

/// 2x - 1: takes 0 to 1 onto the range of a series.
double spread(Number x) { return floating::lessPowerOfTwo(floating::bitsOf(doubled(x)), 1); }

/// For factors that do not both have the small form, which it spares looking at.
[[gnu::always_inline]] inline Number product(double a, double b) {
    return floating::multiply(floating::bitsOf(a), floating::bitsOf(b));
}

/// An angle from -1 to 1 right angles that has the same sine as the one given.
struct ReducedAngle {
    Number rightAngles;
    bool reflected;  ///< The cosine has changed sign.
};

ReducedAngle reduceAngle(Number radians) {
    const Number turns = multiply(radians, kTurnsPerRadian);
    const Number rightAngles = doubled(doubled(subtract(turns, floor(add(turns, kHalf)))));
    if (abs(rightAngles).toDouble() <= 1) {
        return {rightAngles, false};
    }
    // The ROM subtracts 1 twice; neither step rounds.
    const Number reflection = floating::numberOf(abs(rightAngles).toDouble() - 2);
    return {rightAngles.isNegative() ? reflection : negate(reflection), true};
}

template <double (*series)(double)>
Number oddFunction(Number argument) {
    const double x = argument.toDouble();
    return product(x, series(spread(product(x, x))));
}

Number sinOfRightAngles(Number angle) { return oddFunction<sinSeries>(angle); }
Number atnWithinOne(Number x) { return oddFunction<atnSeries>(x); }

}  // namespace

Number sin(Number x) { return sinOfRightAngles(reduceAngle(x).rightAngles); }

Number cos(Number x) {
    const ReducedAngle angle = reduceAngle(x);
    const Number complement = subtract(abs(angle.rightAngles), kOne);
    return sinOfRightAngles(angle.reflected ? complement : negate(complement));
}

Number tan(Number x) {
    const Number cosine = cos(x);
    if (cosine.isZero()) {
        throw Error{Error::Kind::tooBig, "TAN of a right angle is infinite"};
    }
    return divide(sin(x), cosine);
}

Number atn(Number x) {
    if (abs(x).toDouble() < 1) {
        return atnWithinOne(x);
    }
    const Number inverse = divide(negate(kOne), x);
    return add(inverse.isNegative() ? kHalfPi : negate(kHalfPi), atnWithinOne(inverse));
}

Number asn(Number x) {
    const Number cosineSquared = negate(subtract(multiply(x, x), kOne));
    requireArgument(!cosineSquared.isNegative(), "ASN and ACS need a number from -1 to 1");
    return doubled(atn(divide(x, add(sqr(cosineSquared), kOne))));
}

Number acs(Number x) { return negate(subtract(asn(x), kHalfPi)); }

Number ln(Number x) {
    requireArgument(isPositive(x), "LN needs a number greater than zero");
    // x = fraction * 2^exponent, with the fraction from 0.8 to 1.6.
    const floating::Bits bits = floating::bitsOf(x);
    const bool low = floating::mantissaOf(bits) <= floating::mantissaOf(kFourFifths.bits());
    const int exponent = floating::exponentOf(bits) - static_cast<int>(low);
    const double fraction = floating::valueOf(floating::scaled(bits, -exponent));
    const double offset = fraction - 1;
    const double series = lnSeries(floating::lessPowerOfTwo(floating::bitsOf(product(offset, 2.5)), 0.5));
    return add(product(exponent, kLn2.toDouble()), product(offset, series));
}

Number exp(Number x) {
    const Number doublings = multiply(x, kInverseLn2);
    const Number whole = floor(doublings);
    // Only a negative number can lose bits when its whole part is taken away.
    const Number fraction =
        x.isNegative() ? subtract(doublings, whole) : floating::numberOf(doublings.toDouble() - whole.toDouble());
    const floating::Bits series = floating::bitsOf(expSeries(spread(fraction)));
    constexpr int kSurelyOutOfRange = 300;
    if (whole.isSmall() && abs(whole).bits() < kSurelyOutOfRange) {
        const floating::Bits result = floating::scaled(series, static_cast<int>(whole.bits()));
        if (floating::inRange(result)) {
            return floating::numberOf(result);
        }
    }
    if (!whole.isNegative()) {
        throwTooBig();
    }
    return {};
}

Number sqr(Number x) {
    requireArgument(!x.isNegative(), "a negative number has no square root");
    return power(x, kHalf);
}

Number power(Number base, Number exponent) {
    requireArgument(!base.isNegative(), "the Spectrum cannot raise a negative number to a power");
    if (!base.isZero()) {
        return exp(multiply(exponent, ln(base)));
    }
    if (exponent.isNegative()) {
        throw Error{Error::Kind::tooBig, "zero to a negative power is a division by zero"};
    }
    return exponent.isZero() ? kOne : Number{};
}

Number pi() { return doubled(kHalfPi); }

}  // namespace inkey::number
