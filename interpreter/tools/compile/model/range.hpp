// What is known of a number before the program runs, or of a string's length.
#pragma once

#include <limits>
#include <optional>

#include "interpreter/number/number.hpp"

namespace inkey::compile {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr int kLargestWord = 65535;
constexpr int kLargestSigned = 32767;

/// The default holds nothing: it is the range of what never gives a value.
struct Range {
    double low = kInfinity;
    double high = -kInfinity;
    /// Every value is a whole number in the ROM's small form, so that whole-number arithmetic is exact.
    bool isSmall = true;

    static constexpr Range any() { return {-kInfinity, kInfinity, false}; }
    static constexpr Range between(double low, double high) { return {low, high}; }
    static Range of(number::Number value);

    bool isEmpty() const { return low > high; }
    bool holds(double value) const { return low <= value && value <= high; }
    bool overlaps(double first, double last) const { return low <= last && first <= high; }
    bool isBounded() const { return low > -kInfinity && high < kInfinity; }
    bool isWithin(double first, double last) const { return isSmall && low >= first && high <= last; }
    bool isByte() const { return isWithin(0, 255); }
    bool isUnsigned() const { return isWithin(0, kLargestWord); }
    bool isSigned() const { return isWithin(-kLargestSigned - 1, kLargestSigned); }
    bool isWord() const { return isUnsigned() || isSigned(); }
    std::optional<int> only() const { return isSmall && low == high ? std::optional<int>(low) : std::nullopt; }

    bool operator==(const Range&) const = default;
};

constexpr Range kAnyWord = Range::between(0, kLargestWord);

Range either(Range a, Range b);
Range both(Range a, Range b);
/// `grown`, with each end that has passed `old` moved on to the next of a few round limits.
Range widened(Range old, Range grown);

// Each holds all that the ROM's operation can give.
Range sum(Range a, Range b);
Range product(Range a, Range b);
Range quotient(Range a, Range b);
Range negated(Range a);
Range absolute(Range a);
Range floored(Range a);
Range signs(Range a);
/// As a subscript or an address is.
Range rounded(Range a);

}  // namespace inkey::compile
