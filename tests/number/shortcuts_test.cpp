// Each quick route gives what the plain route gives. INKEY_NUMBER_TRIALS asks for a longer run.
#include <doctest/doctest.h>

#include <cstdlib>
#include <random>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/coefficients.hpp"
#include "interpreter/number/series.hpp"

namespace inkey::number {
namespace {

using Random = std::mt19937_64;

template <typename Trial>
long countFailures(Trial agrees) {
    const char* wanted = std::getenv("INKEY_NUMBER_TRIALS");
    Random random(1);
    long failures = 0;
    for (long left = wanted != nullptr ? std::atol(wanted) : 20'000; left > 0; --left) {
        failures += agrees(random) ? 0 : 1;
    }
    return failures;
}

Number withMantissa(std::uint32_t signAndMantissa) { return floating::fromPacked(0x80'00000000 | signAndMantissa); }

/// From -1 to 1; one in four has few bits, which makes ties likely.
double seriesArgument(Random& random) {
    const unsigned bits = random() % 4 == 0 ? 1 + random() % 32 : 32;
    const auto steps = static_cast<double>(std::uint64_t{1} << bits);
    return static_cast<double>(random() % ((std::uint64_t{2} << bits) + 1)) / steps - 1;
}

long seriesFailures(double (*quick)(double), std::span<const std::uint64_t> coefficients) {
    return countFailures([&](Random& random) {
        const double z = seriesArgument(random);
        return quick(z) == plainSeries(coefficients, z);
    });
}

/// Modulo 2^32, for an odd value, by Newton's method.
std::uint32_t inverseOf(std::uint32_t odd) {
    std::uint32_t inverse = odd;
    while (inverse * odd != 1) {
        inverse *= 2 - odd * inverse;
    }
    return inverse;
}

TEST_CASE("the quick series equal the ROM's recurrence") {
    CHECK(seriesFailures(sinSeries, kSinCoefficients) == 0);
    CHECK(seriesFailures(atnSeries, kAtnCoefficients) == 0);
    CHECK(seriesFailures(lnSeries, kLnCoefficients) == 0);
    CHECK(seriesFailures(expSeries, kExpCoefficients) == 0);
}

TEST_CASE("a product close to a tie is not rounded twice") {
    CHECK(countFailures([](Random& random) {
              const std::uint32_t left = random() | floating::kLeadingBit | 1;
              const std::uint32_t lowHalf = (random() << 30) + random() % 8192 - 4096;
              const Number a = withMantissa(left);
              const Number b = withMantissa(lowHalf * inverseOf(left));
              return multiply(a, b) == general::product(a.bits(), b.bits());
          }) == 0);
}

TEST_CASE("a quotient close to 33 bits is not rounded twice") {
    CHECK(countFailures([](Random& random) {
              const std::uint32_t divisor = random() | floating::kLeadingBit | 1;
              const std::uint32_t overshoot = random() % 32768 - 16384;
              const std::uint64_t quotient = overshoot * inverseOf(divisor);
              // With an implied 33rd bit in the quotient, the dividend may need one place more.
              const std::uint64_t dividend = divisor + ((quotient * divisor + floating::kLeadingBit) >> 32);
              const Number a = withMantissa(dividend >> (dividend >> 32));
              const Number b = withMantissa(divisor);
              return divide(a, b) == general::quotient(a.bits(), b.bits());
          }) == 0);
}

TEST_CASE("comparing agrees with subtracting near every power of two") {
    CHECK(countFailures([](Random& random) {
              const floating::Bits power =
                  floating::scaled(floating::bitsOf(floating::kSmallest), 1 + random() % 254);
              const Number a = floating::numberOf(power + (random() % 9 - 4) * floating::kLastPlace);
              const Number b = floating::numberOf(power + (random() % 9 - 4) * floating::kLastPlace);
              const Number difference = subtract(a, b);
              return equal(a, b) == difference.isZero() && greater(a, b) == (sign(difference) == kOne);
          }) == 0);
}

}  // namespace
}  // namespace inkey::number
