#include "interpreter/runtime/nodes/microsoft/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace inkey::runtime::microsoft {
namespace {

/// A five-byte number is good for this many digits. Rounding to them first lets 1.005 be the half that it looks
/// like.
constexpr int kGoodDigits = 9;
constexpr std::string_view kExponentField = "^^^^";

/// The size of a number, as 0.DIGITS times ten to the power `point`.
struct Decimal {
    std::string digits;
    int point = 0;

    explicit Decimal(double size) {
        if (size == 0) return;
        const std::string text = fmt::format("{:.{}e}", size, kGoodDigits - 1);
        digits = text[0] + text.substr(2, kGoodDigits - 1);
        point = std::stoi(text.substr(text.find('e') + 1)) + 1;
    }

    /// Keeps this many digits, with a half rounded up.
    void roundTo(int count) {
        if (count >= std::ssize(digits)) return;
        const bool carries = count >= 0 && digits[count] >= '5';
        digits.resize(std::max(count, 0));
        if (!carries) return;
        digits.erase(digits.find_last_not_of('9') + 1);
        if (digits.empty()) ++point;
        if (digits.empty()) digits = "0";
        ++digits.back();
    }

    /// With zeros for the places that lie outside the digits.
    std::string places(int from, int count) const {
        std::string text;
        for (int at = from; at < from + count; ++at) text += at >= 0 && at < std::ssize(digits) ? digits[at] : '0';
        return text;
    }
};

struct NumberField {
    std::size_t width = 0;
    int wholeDigits = 0;
    int decimals = 0;
    bool hasPoint = false;
    bool hasCommas = false;
    bool hasDollar = false;
    bool hasExponent = false;
    bool hasLeadingSign = false;
    char trailingSign = 0;
    char filler = ' ';

    std::string format(double value) const {
        std::string text = value < 0 && trailingSign == 0 ? "-" : hasLeadingSign ? "+" : "";
        if (hasDollar) text += '$';
        const std::size_t firstDigit = text.size();
        text += hasExponent ? scientific(Decimal(std::abs(value))) : fixed(Decimal(std::abs(value)));
        if (trailingSign != 0) text += value < 0 ? '-' : trailingSign == '+' ? '+' : ' ';
        if (text[firstDigit] == '.' && text.size() < width && !hasDollar) text.insert(firstDigit, "0");
        return text.size() > width ? '%' + text : std::string(width - text.size(), filler) + text;
    }

    std::string withPoint(const Decimal& size, int whole) const {
        std::string text = size.places(0, whole);
        for (int at = whole - 3; hasCommas && at > 0; at -= 3) text.insert(at, ",");
        return hasPoint ? text + '.' + size.places(whole, decimals) : text;
    }

    std::string fixed(Decimal size) const {
        size.roundTo(size.point + decimals);
        return withPoint(size, decimals == 0 ? std::max(size.point, 1) : size.point);
    }

    // Unless the sign has a place of its own, it takes that of the first digit.
    std::string scientific(Decimal size) const {
        const bool signHasPlace = hasLeadingSign || trailingSign != 0 || hasDollar;
        const int whole = std::max(signHasPlace ? wholeDigits : wholeDigits - 1, 0);
        size.roundTo(std::max(whole + decimals, 1));
        if (size.digits.empty()) return withPoint(size, 0) + "E+00";
        return withPoint(size, whole) + fmt::format("E{:+03}", size.point - whole);
    }
};

// field -> [ "+" ] [ "**" | "$$" | "**$" ] [ "#" { "#" | "," } ] [ "." { "#" } ] [ "^^^^" ] [ "+" | "-" ]
std::optional<NumberField> numberFieldAt(std::string_view text) {
    NumberField field;
    const auto accept = [&](std::string_view part) {
        const bool found = text.substr(field.width).starts_with(part);
        if (found) field.width += part.size();
        return found;
    };
    field.hasLeadingSign = accept("+");
    if (accept("**")) {
        field.filler = '*';
        field.wholeDigits = 2;
        field.hasDollar = accept("$");
    } else if (accept("$$")) {
        field.wholeDigits = 1;
        field.hasDollar = true;
    }
    if (accept("#")) {
        const std::string_view more =
            text.substr(field.width, text.find_first_not_of("#,", field.width) - field.width);
        field.wholeDigits += 1 + static_cast<int>(more.size());
        field.hasCommas = more.find(',') != std::string_view::npos;
        field.width += more.size();
    }
    field.hasPoint = accept(".");
    while (field.hasPoint && accept("#")) ++field.decimals;
    if (field.wholeDigits + field.decimals == 0) return std::nullopt;
    field.hasExponent = accept(kExponentField);
    if (!field.hasLeadingSign && (accept("+") || accept("-"))) field.trailingSign = text[field.width - 1];
    return field;
}

/// The width of the !, the & or the spaces between backslashes that start the text; 0 if none does.
std::size_t stringFieldAt(std::string_view text) {
    if (text.starts_with('!') || text.starts_with('&')) return 1;
    if (!text.starts_with('\\')) return 0;
    const std::size_t close = text.find_first_not_of(' ', 1);
    return close != std::string_view::npos && text[close] == '\\' ? close + 1 : 0;
}

}  // namespace

std::string Picture::fill(const Value& value) {
    std::string text = takeLiteral();
    if (rest().empty()) {
        at_ = 0;
        text += takeLiteral();
    }
    if (rest().empty()) fail(ReportCode::invalidArgument, "the format has no field, such as ### or &, for a value");
    const std::optional<NumberField> field = numberFieldAt(rest());
    if (field.has_value() != std::holds_alternative<Number>(value))
        fail(ReportCode::nonsense, field ? "the format has a field for a number here, but the value is a string"
                                         : "the format has a field for a string here, but the value is a number");
    const bool takesAll = rest().starts_with('&');
    const std::size_t width = field ? field->width : stringFieldAt(rest());
    at_ += width;
    if (field) return text + field->format(std::get<Number>(value).toDouble());
    const auto& given = std::get<std::string>(value);
    return text + (takesAll ? given : (given + std::string(width, ' ')).substr(0, width));
}

// An underscore makes the next character a plain one.
std::string Picture::takeLiteral() {
    std::string text;
    while (!rest().empty() && stringFieldAt(rest()) == 0 && !numberFieldAt(rest())) {
        if (rest().starts_with('_') && rest().size() > 1) ++at_;
        text += text_[at_++];
    }
    return text;
}

}  // namespace inkey::runtime::microsoft
