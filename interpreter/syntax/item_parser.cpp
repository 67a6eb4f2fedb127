#include "interpreter/syntax/item_parser.hpp"

namespace inkey::syntax {

void ItemParser::add(Item::Kind kind, Expression operand) {
    items_.push_back({kind});
    items_.back().operands.push_back(std::move(operand));
}

// separators -> { ";" | "," | "'" }
bool ItemParser::separators() {
    for (bool found = false;; found = true) {
        if (lexer_.accept(';'))
            items_.push_back({Item::Kind::semicolon});
        else if (lexer_.accept(','))
            items_.push_back({Item::Kind::comma});
        else if (lexer_.accept('\''))
            items_.push_back({Item::Kind::newLine});
        else
            return found;
    }
}

// printList -> separators { printItem separators }
void ItemParser::printList() {
    bool separated = separators();
    while (!atListEnd()) {
        printItem();
        separated = separators();
        if (!separated) break;
    }
    if (!separated && !lexer_.sees(')')) items_.push_back({Item::Kind::newLine});
    if (!atListEnd()) lexer_.failExpecting("; or , or ' between two things to print");
}

// printItem -> AT expression "," expression | TAB expression | colour | stream | expression
void ItemParser::printItem() {
    if (lexer_.accept(Keyword::at)) {
        Expression row = expressions_.of(Type::number, "AT");
        lexer_.expect(',', "a comma and a column after AT's row");
        Expression column = expressions_.of(Type::number, "AT");
        add(Item::Kind::at, std::move(row));
        items_.back().operands.push_back(std::move(column));
    } else if (lexer_.accept(Keyword::tab)) {
        add(Item::Kind::tab, expressions_.of(Type::number, "TAB"));
    } else if (!colour() && !stream()) {
        add(Item::Kind::value, expressions_.any());
    }
}

// inputList -> separators inputItem separators { inputItem separators }
void ItemParser::inputList() {
    if (separators() && atListEnd()) return;
    do inputItem();
    while (separators() && !atListEnd());
}

// inputItem -> "(" printList ")" | LINE target | target | printItem
void ItemParser::inputItem() {
    if (lexer_.accept('(')) {
        printList();
        lexer_.expect(')', "a closing bracket");
    } else if (lexer_.accept(Keyword::line)) {
        Expression target = expressions_.target();
        requireType(target, Type::string, "INPUT LINE");
        add(Item::Kind::inputLine, std::move(target));
    } else if (isLetter(lexer_.peek())) {
        add(Item::Kind::input, expressions_.target());
    } else {
        printItem();
    }
}

// colour -> ( INK | PAPER | FLASH | BRIGHT | INVERSE | OVER ) expression
bool ItemParser::colour() {
    const int token = lexer_.peek();
    if (token < codeOf(Keyword::ink) || token > codeOf(Keyword::over)) return false;
    lexer_.advance();
    const auto kind = static_cast<Item::Kind>(static_cast<int>(Item::Kind::ink) + token - codeOf(Keyword::ink));
    add(kind, expressions_.of(Type::number, spelling(static_cast<Keyword>(token))));
    return true;
}

// stream -> "#" expression
bool ItemParser::stream() {
    if (!lexer_.accept('#')) return false;
    add(Item::Kind::stream, expressions_.of(Type::number, "#"));
    return true;
}

}  // namespace inkey::syntax
