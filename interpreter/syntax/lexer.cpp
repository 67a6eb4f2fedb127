#include "interpreter/syntax/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/number/text.hpp"

namespace inkey::syntax {
namespace {

std::string describeToken(int code) {
    if (code == Lexer::kEnd) return "the end of the line";
    if (isKeyword(code)) return std::string(spelling(static_cast<Keyword>(code)));
    if (code >= 127) return "a graphics character";
    return fmt::format("'{}'", static_cast<char>(code));
}

}  // namespace

void Lexer::moveTo(std::size_t end) {
    previousEnd_ = at_ = std::min(end, text_.size());
    skipBlanks();
}

void Lexer::skipBlanks() {
    while (peek() <= ' ' && !sees(kEnd)) at_ = std::min(at_ + 1 + operandCount(peek()), text_.size());
}

Span Lexer::spanFrom(std::size_t begin) const {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(std::max(begin, previousEnd_))};
}

void Lexer::failExpecting(std::string_view wanted) const {
    fail(fmt::format("expected {}, but found {}", wanted, describeToken(peek())));
}

std::string Lexer::readName() {
    std::string name;
    for (; isAlphanumeric(peek()); advance()) name += toLower(peek());
    if (accept('$')) name += '$';
    return name;
}

// A parameter is followed by six bytes in which the ROM keeps its value during a call.
std::string Lexer::readParameterName() {
    if (!isLetter(peek())) failExpecting("a one-letter name");
    std::string name(1, toLower(peek()));
    std::size_t end = at_ + 1;
    const std::size_t next = text_.find_first_not_of(' ', end);
    if (next != std::string_view::npos && text_[next] == '$') {
        name += '$';
        end = next + 1;
    }
    const std::size_t marker = text_.find_first_not_of(' ', end);
    if (marker != std::string_view::npos && text_[marker] == control::kNumber)
        end = marker + kHiddenNumberSize;
    else
        missing_.push_back({end, {}});
    moveTo(end);
    return name;
}

std::string Lexer::readString() {
    std::string characters;
    for (std::size_t at = at_ + 1; at < text_.size() && text_[at] != control::kEnter; ++at) {
        if (text_[at] == '"' && text_.substr(++at, 1) != "\"") {
            moveTo(at);
            return characters;
        }
        characters += text_[at];
    }
    fail("this string has no closing quote");
}

// The digits are only for show, so they are passed over without asking whether they make sense.
std::size_t Lexer::hiddenNumberAhead() const {
    for (std::size_t at = at_ + 1; at + kHiddenNumberSize <= text_.size(); at += 1 + operandCount(text_[at])) {
        const int code = byteOf(text_[at]);
        if (code == control::kNumber) return at;
        const bool exponentSign = (code == '+' || code == '-') && toLower(text_[at - 1]) == 'e';
        if (code > ' ' && !isDigit(code) && code != '.' && toLower(code) != 'e' && !exponentSign) break;
    }
    return std::string_view::npos;
}

number::Number Lexer::readNumber() {
    if (const std::size_t marker = hiddenNumberAhead(); marker != std::string_view::npos) {
        number::FiveBytes bytes;
        std::copy_n(text_.begin() + marker + 1, bytes.size(), bytes.begin());
        moveTo(marker + kHiddenNumberSize);
        return number::Number::fromBytes(bytes);
    }
    const number::Number value = sees(Keyword::bin) ? readBinary() : readDecimal();
    missing_.push_back({at_, value});
    return value;
}

number::Number Lexer::readDecimal() {
    try {
        const auto literal = number::readLiteral(text_.substr(at_));
        if (!literal) fail("this number is not finished: write it like 12, 1.5 or 2e3");
        moveTo(at_ + literal->length);
        return literal->value;
    } catch (const number::Error&) {
        throw SyntaxError{at_, "this number is too big: the largest is about 1.7e38", true};
    }
}

number::Number Lexer::readBinary() {
    std::int64_t value = 0;
    for (advance(); sees('0') || sees('1'); advance()) {
        value = value * 2 + (peek() - '0');
        if (!number::Number::fitsSmall(value)) throw SyntaxError{at_, "BIN takes at most 16 binary digits", true};
    }
    return number::Number::small(value);
}

void Lexer::skipStatement(std::size_t from) {
    bool quoted = false;
    for (at_ = from; !sees(kEnd) && (quoted || !(sees(':') || sees(Keyword::then)));) {
        quoted ^= sees('"');
        at_ = std::min(at_ + (sees(control::kNumber) ? kHiddenNumberSize : 1), text_.size());
    }
    previousEnd_ = at_;
}

}  // namespace inkey::syntax
