// The ROM computes term[k] = 2z * term[k-1] - term[k-2] + coefficient[k], rounding three times a step.
// Each term is about eight times the one before, so the early roundings seldom reach the result. The quick route
// estimates the early terms as polynomials, with a bound on what their roundings can add up to, and takes both ends
// of that interval through the last steps as the ROM would. If the ends meet, that is the ROM's result;
// if not, it tries again from an earlier term.
#include "interpreter/number/series.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/coefficients.hpp"
#include "interpreter/number/interval.hpp"

namespace inkey::number {

namespace {

using interval::Interval;
using interval::Signed;

constexpr std::size_t kMostTerms = 12;
constexpr std::size_t kMostExactSteps = 4;

/// What is known of a term for every z from -1 to 1.
struct Term {
    double coefficient = 0;
    std::array<double, kMostTerms> polynomial{};  ///< In 2z, lowest power first.
    double reach = 0;                             ///< How far the term can be from its coefficient.
    double earlyRounding = 0;                     ///< How much rounding the product and the difference can add.
    double lateRounding = 0;                      ///< How much adding the coefficient can.
    double error = 0;  ///< How far the ROM can be from the polynomial, before this term's late rounding.

    constexpr double size() const { return coefficient < 0 ? -coefficient : coefficient; }
    constexpr double largest() const { return size() + reach; }
};

constexpr double lastPlace(double value) {
    return floating::valueOf(floating::bitsOf(value) & floating::kExponentMask) * 0x1p-31;
}

/// Whether the term can have a greater exponent than its coefficient, and so need a second rounding.
constexpr bool mayCarry(const Term& term) { return lastPlace(term.largest()) > lastPlace(term.coefficient); }

constexpr bool keepsSign(const Term& term) { return term.reach < term.size(); }

constexpr Term nextTerm(const Term& last, const Term& second, double coefficient) {
    constexpr double kMargin = 1.001;  // Far more than the roundings that these bounds leave out.
    Term term{coefficient};
    for (std::size_t power = 0; power < kMostTerms; ++power) {
        term.polynomial[power] = (power == 0 ? coefficient : last.polynomial[power - 1]) - second.polynomial[power];
    }
    term.reach = (2 * last.largest() + second.largest()) * kMargin;
    // Half a place for the product and one for the difference.
    term.earlyRounding = 1.5 * lastPlace(term.reach) * kMargin;
    term.lateRounding = (mayCarry(term) ? 1.5 : 0.5) * lastPlace(coefficient);
    return term;
}

template <std::size_t count>
constexpr std::array<Term, count> analyse(const std::array<std::uint64_t, count>& coefficients) {
    std::array<Term, count> terms{};
    for (std::size_t k = 0; k < count; ++k) {
        const double coefficient = floating::fromPacked(coefficients[k]).toDouble();
        terms[k] = nextTerm(k > 0 ? terms[k - 1] : Term{}, k > 1 ? terms[k - 2] : Term{}, coefficient);
        // The recurrence magnifies an error at most n + 1 times in n steps.
        for (std::size_t n = 0; n <= k; ++n) {
            const Term& source = terms[k - n];
            terms[k].error +=
                static_cast<double>(n + 1) * (source.earlyRounding + (n > 0 ? source.lateRounding : 0));
        }
    }
    return terms;
}

/// With more exact steps the ends meet more often, but each try takes longer.
template <const auto& coefficients, std::size_t exactSteps>
class QuickSeries {
public:
    [[gnu::noinline]] static double evaluate(double z) {
        // The bounds hold only up to 1, which the ROM passes for the sine of a huge angle.
        if (z != 0 && std::abs(z) <= 1) [[likely]] {
            const double twiceZ = 2 * z;
            const Pair estimates = polynomials<0, kFirstExact>(Pair{twiceZ, twiceZ});
            const Signed last = bounds<kFirstExact - 1>(estimates[0]);
            const Signed second = bounds<kFirstExact - 2>(estimates[1]);
            const Interval result = z < 0 ? finish<kFirstExact, true>(twiceZ, last, second)
                                          : finish<kFirstExact, false>(twiceZ, last, second);
            if (result[0] == result[1]) [[likely]] {
                return result[0];
            }
        }
        if constexpr (exactSteps < kMostExactSteps) {
            return QuickSeries<coefficients, 2 * exactSteps>::evaluate(z);
        } else {
            return plainSeries(coefficients, z);
        }
    }

private:
    /// One value for each of the two terms that are estimated.
    using Pair = Interval;

    static constexpr auto kTerms = analyse(coefficients);
    static constexpr std::size_t kFirstExact = kTerms.size() - exactSteps;

    /// Estrin's scheme on `count` powers from `first`: the two halves do not wait for each other.
    template <std::size_t first, std::size_t count>
    [[gnu::always_inline]] static Pair polynomials(Pair x) {
        if constexpr (count == 1) {
            return Pair{kTerms[kFirstExact - 1].polynomial[first], kTerms[kFirstExact - 2].polynomial[first]};
        } else {
            constexpr std::size_t kLow = std::bit_floor(count - 1);
            return polynomials<first, kLow>(x) + raised<kLow>(x) * polynomials<first + kLow, count - kLow>(x);
        }
    }

    template <std::size_t powerOfTwo>
    [[gnu::always_inline]] static Pair raised(Pair x) {
        if constexpr (powerOfTwo == 1) {
            return x;
        } else {
            return raised<powerOfTwo / 2>(x * x);
        }
    }

    /// Adds `addend` to x at the last place of coefficient k, as the ROM makes term k.
    template <std::size_t k>
    [[gnu::always_inline]] static Signed roundTerm(Interval x, double addend) {
        constexpr Term kTerm = kTerms[k];
        static_assert(keepsSign(kTerm));
        static_assert(lastPlace(kTerm.reach) <= lastPlace(kTerm.coefficient),
                      "the coefficient sets the last place");
        constexpr double kPivot = floating::pivotOf(kTerm.coefficient);
        const Signed term{(x + kPivot) + (addend - kPivot), kTerm.coefficient < 0};
        return {mayCarry(kTerm) ? interval::roundedHalfUp(term) : term.value, term.isNegative};
    }

    template <std::size_t k>
    [[gnu::always_inline]] static Signed bounds(double estimate) {
        return roundTerm<k>(estimate + Interval{-kTerms[k].error, kTerms[k].error}, 0);
    }

    /// Steps from term k to the end.
    template <std::size_t k, bool zIsNegative>
    [[gnu::always_inline]] static Interval finish(double twiceZ, Signed last, Signed second) {
        const Interval difference = interval::subtract(interval::multiply(last, twiceZ, zIsNegative), second);
        const Signed term = roundTerm<k>(interval::roundedAndNudged(difference), kTerms[k].coefficient);
        if constexpr (k + 1 < kTerms.size()) {
            return finish<k + 1, zIsNegative>(twiceZ, term, last);
        } else {
            static_assert(kTerms[k].size() - kTerms[k].reach > kTerms[k - 2].largest(), "it has the term's sign");
            return interval::roundedHalfUp({interval::subtract(term, second), term.isNegative});
        }
    }
};

}  // namespace

double plainSeries(std::span<const std::uint64_t> coefficients, double z) {
    const Number twiceZ = floating::numberOf(2 * z);
    Number last;
    Number second;
    Number third;
    for (const std::uint64_t coefficient : coefficients) {
        third = second;
        second = last;
        last = add(subtract(multiply(second, twiceZ), third), floating::fromPacked(coefficient));
    }
    return subtract(last, third).toDouble();
}

double sinSeries(double z) { return QuickSeries<kSinCoefficients, 1>::evaluate(z); }
double atnSeries(double z) { return QuickSeries<kAtnCoefficients, 2>::evaluate(z); }
double lnSeries(double z) { return QuickSeries<kLnCoefficients, 1>::evaluate(z); }
double expSeries(double z) { return QuickSeries<kExpCoefficients, 2>::evaluate(z); }

}  // namespace inkey::number
