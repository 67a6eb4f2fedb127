// Reads a tokenised Sinclair line as the ROM does: spaces and colour codes mean nothing, even inside a name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/syntax_error.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

class Lexer {
public:
    static constexpr int kEnd = control::kEnter;

    /// A place where the editor would store a hidden number, and the text has none.
    struct MissingNumber {
        std::size_t offset;
        number::Number value;
    };

    explicit Lexer(std::string_view text, std::size_t from = 0) : text_(text) { moveTo(from); }

    /// The next character or keyword.
    int peek() const { return at_ < text_.size() ? byteOf(text_[at_]) : kEnd; }
    bool sees(int code) const { return peek() == code; }
    bool sees(Keyword keyword) const { return sees(codeOf(keyword)); }
    bool atStatementEnd() const { return sees(kEnd) || sees(':'); }
    void advance() { moveTo(at_ + 1); }

    template <typename Token>
    bool accept(Token token) {
        if (!sees(token)) return false;
        advance();
        return true;
    }

    /// `wanted` completes "expected ...".
    template <typename Token>
    void expect(Token token, std::string_view wanted) {
        if (!accept(token)) failExpecting(wanted);
    }

    std::string readName();
    std::string readParameterName();
    std::string readString();
    number::Number readNumber();
    void skipRestOfLine() { moveTo(text_.size()); }
    /// Goes back to where a bad statement began, and on to the colon or THEN that ends it.
    void skipStatement(std::size_t from);

    std::size_t offset() const { return at_; }
    Span spanFrom(std::size_t begin) const;
    const std::vector<MissingNumber>& missingNumbers() const { return missing_; }

    [[noreturn]] void fail(std::string message) const { throw SyntaxError{at_, std::move(message)}; }
    [[noreturn]] void failExpecting(std::string_view wanted) const;

private:
    void moveTo(std::size_t end);
    void skipBlanks();
    std::size_t hiddenNumberAhead() const;
    number::Number readDecimal();
    number::Number readBinary();

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t previousEnd_ = 0;
    std::vector<MissingNumber> missing_;
};

}  // namespace inkey::syntax
