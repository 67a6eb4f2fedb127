// A line of assembly as tokens, and a cursor over them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace inkey::assembler {

/// Thrown to give up on a line.
struct Mistake {
    std::string cause;
};

struct Token {
    enum class Kind {
        Name,
        Reserved,  ///< A mnemonic, a directive or an operator: in capitals, and in one spelling.
        Register,  ///< Or a condition. In capitals.
        Number,
        String,
        Invalid,  ///< The text says why. It matters only if the line is assembled.
        End,
    };
    Kind kind = Kind::End;
    std::string text;
    int value = 0;

    bool is(std::string_view reserved) const { return kind == Kind::Reserved && text == reserved; }
};

using Tokens = std::vector<Token>;

Tokens tokenise(std::string_view line);

class Cursor {
public:
    explicit Cursor(std::span<const Token> tokens) : rest_(tokens) {}

    std::span<const Token> rest() const { return rest_; }
    bool atEnd() const { return rest_.empty(); }
    const Token& peek(std::size_t ahead = 0) const;
    const Token& next();
    bool take(std::string_view reserved);
    void expect(std::string_view reserved);
    const std::string& expect(Token::Kind kind, std::string_view what);
    /// Takes the tokens up to the next comma or the end.
    std::span<const Token> item();
    /// Takes one or more, with commas between.
    std::vector<std::string> names();
    [[noreturn]] void failExpecting(std::string_view what) const;

private:
    std::span<const Token> rest_;
};

}  // namespace inkey::assembler
