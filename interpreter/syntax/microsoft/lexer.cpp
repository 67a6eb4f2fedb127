#include "interpreter/syntax/microsoft/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/microsoft/fields.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::syntax::microsoft {
namespace {

bool continuesName(int code) { return isAlphanumeric(code) || code == '_' || code == '.'; }
bool isRelation(int code) { return code == '<' || code == '=' || code == '>'; }

}  // namespace

bool Lexer::seesWordThatIsFree() const {
    return token_ == Token::name || (token_ == Token::keyword && standing_ != Standing::reserved);
}

bool Lexer::seesName() const { return token_ == Token::name || (seesWordThatIsFree() && isVariable(end_)); }

bool Lexer::startsValue() const {
    return token_ == Token::symbol ? sees("(") || sees("-") || sees("+") : !atStatementEnd();
}

Lexer Lexer::next() const {
    Lexer ahead = *this;
    ahead.advance();
    return ahead;
}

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

std::string Lexer::takeName() { return declarations_->fullName(lowerCase(take())); }

number::Number Lexer::takeNumber() {
    try {
        const std::optional<number::Literal> literal = readLiteral(rest());
        if (!literal) fail("this number is not finished: write it like 12, .5 or &H1F");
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
    if (token_ == Token::keyword && standing_ == Standing::unsupported && !(declarations_->areKnown && seesName()))
        fail(fmt::format("{} is not supported", word_));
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
    // The # of PRINT#1 is no suffix.
    return mayRunOn || !(continuesName(at(offset)) || (isSuffix(at(offset)) && at(offset) != '#')) ? offset : 0;
}

/// The longest that is there, or null.
const Word* Lexer::keywordAt(std::size_t offset, bool reservedOnly) const {
    const Word* longest = nullptr;
    for (const Word& word : wordsStartingWith(toUpper(at(offset))))
        if ((!reservedOnly || word.standing == Standing::reserved) && endOfSpelling(offset, word.spelling) != 0)
            longest = &word;
    return longest;
}

std::size_t Lexer::endOfName(bool reservedOnly) const {
    std::size_t end = begin_ + 1;
    while (continuesName(at(end)) && !(spacing_ == Spacing::crunched && keywordAt(end, reservedOnly))) ++end;
    return isSuffix(at(end)) ? end + 1 : end;
}

/// Whether the program may have a variable that is spelled as the text is from the token's start to `end`.
bool Lexer::isVariable(std::size_t end) const {
    const std::string name = declarations_->fullName(lowerCase(text_.substr(begin_, end - begin_)));
    return !declarations_->areKnown ||
           declarations_->assigned.contains(nameInUse(name, at(skipSpaces(end)) == '('));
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
    if (isDigit(first) || first == '.' || first == '&') {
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
    return scanWord();
}

// The end of the line will do for the closing quote.
void Lexer::scanString() {
    const std::size_t close = std::min(text_.find('"', begin_ + 1), text_.size());
    word_ = text_.substr(begin_ + 1, close - begin_ - 1);
    end_ = std::min(close + 1, text_.size());
}

// Even with no spaces, only a reserved word cuts a variable of the program short: MODE is not MOD E.
Token Lexer::scanWord() {
    const Word* keyword = keywordAt(begin_, false);
    const std::size_t keywordEnd = keyword ? endOfSpelling(begin_, keyword->spelling) : 0;
    const std::size_t longNameEnd = spacing_ == Spacing::crunched && !keywordAt(begin_, true) ? endOfName(true) : 0;
    const bool isLongName = longNameEnd > keywordEnd && isVariable(longNameEnd);
    if (keyword && !isLongName) {
        word_ = keyword->spelling;
        standing_ = keyword->standing;
        end_ = keywordEnd;
        return Token::keyword;
    }
    end_ = isLongName ? longNameEnd : endOfName(false);
    word_ = lowerCase(text_.substr(begin_, end_ - begin_));
    return Token::name;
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
