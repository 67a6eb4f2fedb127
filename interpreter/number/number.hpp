// The Spectrum's five-byte number.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace inkey::number {

/// Thrown where the ROM's calculator gives report 6 or report A.
struct Error {
    enum class Kind { tooBig, invalidArgument };
    Kind kind;
    const char* cause;  ///< Words for the user, such as "division by zero".
};

/// Report 6, for a result past 1.7e38.
[[noreturn]] void throwTooBig();

using FiveBytes = std::array<std::uint8_t, 5>;

/// Like the ROM's, a number has two forms: a small whole number, or a sign, an exponent and a 32-bit mantissa.
/// The form decides how long arithmetic takes, so each operation gives the form that the ROM gives.
/// The small form is held as the integer itself and the other as the bits of the equal double; the two ranges
/// lie far apart. Zero is always small.
class Number {
public:
    static constexpr std::int64_t kLargestSmall = 65535;

    constexpr Number() = default;

    static constexpr bool fitsSmall(std::int64_t value) {
        return static_cast<std::uint64_t>(value) + kLargestSmall <= 2 * kLargestSmall;
    }
    /// The value must fit the small form.
    static constexpr Number small(std::int64_t value) { return fromBits(value); }
    static constexpr Number fromBits(std::int64_t bits) {
        Number number;
        number.bits_ = bits;
        return number;
    }
    /// The nearest number, in the small form if it has one. Throws past 1.7e38.
    static Number nearest(double value);
    static Number fromBytes(const FiveBytes& bytes);

    constexpr std::int64_t bits() const { return bits_; }
    constexpr bool isSmall() const { return fitsSmall(bits_); }
    constexpr bool isZero() const { return bits_ == 0; }
    constexpr bool isNegative() const { return bits_ < 0; }
    constexpr double toDouble() const {
        return isSmall() ? static_cast<double>(bits_) : std::bit_cast<double>(bits_);
    }
    FiveBytes toBytes() const;

    /// The same value in the same form. BASIC's = is `equal`.
    constexpr bool operator==(const Number&) const = default;

private:
    std::int64_t bits_ = 0;
};

/// -65536 in the small form, 00 FF 00 00 00, which the ROM makes by mistake. It is negative and not zero, but its
/// size is zero, so it is held as minus zero. Every operation takes it as the ROM does; see `faultyFloor` and the
/// runtime's addition for what makes it.
constexpr Number kSmallMinus65536 = Number::fromBits(std::bit_cast<std::int64_t>(-0.0));

}  // namespace inkey::number
