// The lists of PRINT and INPUT, and the colours that the drawing commands share with them.
#pragma once

#include <vector>

#include "interpreter/syntax/expression_parser.hpp"

namespace inkey::syntax {

/// Appends to `items`. Every function throws SyntaxError.
class ItemParser {
public:
    ItemParser(Lexer& lexer, ExpressionParser& expressions, std::vector<Item>& items)
        : lexer_(lexer), expressions_(expressions), items_(items) {}

    void printList();
    void inputList();
    /// These give false, and read nothing, if no such item comes next.
    bool colour();
    bool stream();

private:
    bool separators();
    bool atListEnd() const { return lexer_.atStatementEnd() || lexer_.sees(')'); }
    void printItem();
    void inputItem();
    void add(Item::Kind kind, Expression operand);

    Lexer& lexer_;
    ExpressionParser& expressions_;
    std::vector<Item>& items_;
};

}  // namespace inkey::syntax
