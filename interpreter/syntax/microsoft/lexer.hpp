// Reads a Microsoft line, which is kept as it was typed, one token at a time.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/syntax/microsoft/declarations.hpp"
#include "interpreter/syntax/microsoft/keywords.hpp"
#include "interpreter/syntax/syntax_error.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax::microsoft {

/// Where keywords are looked for.
enum class Spacing {
    wholeWords,  ///< SWORD is a name.
    crunched,    ///< Anywhere, as in FORI=1TO9.
};

enum class Token { end, number, string, name, keyword, symbol };

class Lexer {
public:
    Lexer(std::string_view text, std::size_t from, Spacing spacing, const Declarations& declarations)
        : text_(text), spacing_(spacing), declarations_(&declarations) {
        moveTo(from);
    }

    const Declarations& declarations() const { return *declarations_; }

    Token token() const { return token_; }
    /// A keyword or a symbol in its usual spelling, a name in lower case, or the characters of a literal.
    const std::string& word() const { return word_; }
    bool sees(std::string_view wanted) const {
        return (token_ == Token::keyword || token_ == Token::symbol) && word_ == wanted;
    }
    bool atStatementEnd() const { return token_ == Token::end || sees(":") || sees("ELSE") || sees("'"); }
    /// A name, or a keyword that a program is free to take for one.
    bool seesWordThatIsFree() const;
    /// A name, or a keyword that this program has taken for one. The parser then chooses by where it stands.
    bool seesName() const;
    bool startsValue() const;
    /// A lexer that is one token further on.
    Lexer next() const;

    void advance() { moveTo(end_); }
    bool accept(std::string_view wanted);
    /// `description` completes "expected ...".
    void expect(std::string_view wanted, std::string_view description);
    std::string take();
    /// With the suffix that the program's declarations give it.
    std::string takeName();
    number::Number takeNumber();

    /// For DATA and REM, whose text is not made of tokens.
    std::string_view rest() const { return text_.substr(begin_); }
    void skip(std::size_t count) { moveTo(begin_ + count); }

    std::size_t offset() const { return begin_; }
    Span spanFrom(std::size_t begin) const;

    [[noreturn]] void fail(std::string message) const { throw SyntaxError{begin_, std::move(message)}; }
    [[noreturn]] void failExpecting(std::string_view description) const;

private:
    int at(std::size_t offset) const;
    std::size_t skipSpaces(std::size_t offset) const;
    std::size_t endOfSpelling(std::size_t offset, std::string_view keyword) const;
    const Word* keywordAt(std::size_t offset, bool reservedOnly) const;
    std::size_t endOfName(bool reservedOnly) const;
    bool isVariable(std::size_t end) const;
    void moveTo(std::size_t offset);
    Token scan();
    void scanString();
    Token scanWord();
    void scanSymbol();

    std::string_view text_;
    Spacing spacing_;
    const Declarations* declarations_;
    Token token_ = Token::end;
    Standing standing_ = Standing::reserved;  ///< Of a keyword.
    std::string word_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::size_t previousEnd_ = 0;
};

}  // namespace inkey::syntax::microsoft
