#include "interpreter/syntax/microsoft/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/number/rounded.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax::microsoft {
namespace {

// clang-format off
constexpr auto kKeywords = std::to_array<std::string_view>({
    "ABS", "AND", "ASC", "ATN", "CHR$", "CLEAR", "CLS", "COS", "DATA", "DEF", "DIM", "ELSE", "END", "EXP", "FN",
    "FOR", "GOSUB", "GOTO", "IF", "INKEY$", "INPUT", "INT", "LEFT$", "LEN", "LET", "LOG", "MID$", "NEXT", "NOT",
    "ON", "OR", "PRINT", "RANDOMIZE", "READ", "REM", "RESTORE", "RETURN", "RIGHT$", "RND", "RUN", "SGN", "SIN",
    "SPC", "SQR", "STEP", "STOP", "STR$", "TAB", "TAN", "THEN", "TIME$", "TIMER", "TO", "VAL",
});
// clang-format on

bool continuesName(int code) { return isLetter(code) || isDigit(code) || code == '_'; }
bool isRelation(int code) { return code == '<' || code == '=' || code == '>'; }

}  // namespace

bool Lexer::accept(std::string_view wanted) {
    if (!sees(wanted)) return false;
    advance();
    return true;
}

void Lexer::expect(std::string_view wanted, std::string_view description) {
    if (!accept(wanted)) failExpecting(description);
}

std::string Lexer::take() {
    std::string taken = word_;
    advance();
    return taken;
}

number::Number Lexer::takeNumber() {
    try {
        const std::optional<number::Literal> literal = number::roundedLiteral(rest());
        if (!literal) fail("a point needs a digit beside it");
        skip(literal->length);
        return literal->value;
    } catch (const number::Error&) {
        throw SyntaxError{begin_, "this number is too big: the largest is about 1.7E+38", true};
    }
}

Span Lexer::spanFrom(std::size_t begin) const {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(std::max(begin, previousEnd_))};
}

void Lexer::failExpecting(std::string_view description) const {
    if (token_ == Token::keyword) fail(fmt::format("expected {}, not the keyword {}", description, word_));
    fail(fmt::format("expected {}", description));
}

int Lexer::at(std::size_t offset) const { return offset < text_.size() ? byteOf(text_[offset]) : 0; }

std::size_t Lexer::skipSpaces(std::size_t offset) const {
    while (at(offset) == ' ' || at(offset) == '\t') ++offset;
    return offset;
}

/// Zero if the keyword is not there.
std::size_t Lexer::endOfSpelling(std::size_t offset, std::string_view keyword) const {
    for (std::size_t index = 0; index < keyword.size(); ++index) {
        if (index == 2 && keyword.starts_with("GO")) offset = skipSpaces(offset);
        if (toUpper(at(offset++)) != keyword[index]) return 0;
    }
    const bool mayRunOn = spacing_ == Spacing::crunched || keyword == "FN" || keyword.ends_with('$');
    return mayRunOn || !(continuesName(at(offset)) || at(offset) == '$') ? offset : 0;
}

bool Lexer::keywordStartsAt(std::size_t offset) const {
    return std::ranges::any_of(kKeywords, [&](std::string_view word) { return endOfSpelling(offset, word) != 0; });
}

void Lexer::moveTo(std::size_t offset) {
    previousEnd_ = offset;
    end_ = begin_ = skipSpaces(offset);
    word_.clear();
    token_ = scan();
}

// A number is left for takeNumber(), so that looking ahead never fails.
Token Lexer::scan() {
    const int first = at(begin_);
    if (begin_ == text_.size()) return Token::end;
    if (isDigit(first) || first == '.') {
        ++end_;
        return Token::number;
    }
    if (first == '"') {
        scanString();
        return Token::string;
    }
    if (!isLetter(first)) {
        scanSymbol();
        return Token::symbol;
    }
    if (scanKeyword()) return Token::keyword;
    scanName();
    return Token::name;
}

// The end of the line will do for the closing quote.
void Lexer::scanString() {
    const std::size_t close = std::min(text_.find('"', begin_ + 1), text_.size());
    word_ = text_.substr(begin_ + 1, close - begin_ - 1);
    end_ = std::min(close + 1, text_.size());
}

bool Lexer::scanKeyword() {
    for (const std::string_view keyword : kKeywords) {
        const std::size_t end = endOfSpelling(begin_, keyword);
        if (end == 0) continue;
        word_ = keyword;
        end_ = end;
        return true;
    }
    return false;
}

void Lexer::scanName() {
    do word_ += toLower(at(end_++));
    while (continuesName(at(end_)) && !(spacing_ == Spacing::crunched && keywordStartsAt(end_)));
    if (at(end_) == '$') word_ += text_[end_++];
}

// The two halves of <=, >= and <> may come in either order, and with spaces between.
void Lexer::scanSymbol() {
    word_ = text_[end_++];
    if (word_ == "?") word_ = "PRINT";
    const std::size_t second = skipSpaces(end_);
    if (!isRelation(at(begin_)) || !isRelation(at(second)) || at(second) == at(begin_)) return;
    word_ += text_[second];
    if (word_[0] == '=' || word_[1] == '<') std::swap(word_[0], word_[1]);
    end_ = second + 1;
}

}  // namespace inkey::syntax::microsoft
