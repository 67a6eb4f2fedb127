#include "interpreter/syntax/microsoft/declarations.hpp"

#include "interpreter/syntax/microsoft/parser.hpp"

namespace inkey::syntax::microsoft {
namespace {

bool assignsToOperand(Command command, std::size_t operand) {
    switch (command) {
    case Command::let:
    case Command::overwrite:
    case Command::stackedFor: return operand == 0;
    case Command::readText:
    case Command::dimList:
    case Command::swap: return true;
    default: return false;
    }
}

void addUses(NameUses& uses, const Expression& whole, bool isTarget) {
    forEachExpression(whole, [&](const Expression& part) {
        const bool isArray = part.op == Op::zeroBasedElement;
        if (isArray || part.op == Op::variableOrBlank || part.op == Op::variable || part.op == Op::stringVariable)
            (isTarget && &part == &whole ? uses.assigned : uses.read).insert(nameInUse(part.text, isArray));
    });
}

/// A type holds throughout the program, wherever it is declared, so the last word on a letter counts.
void noteDeclaration(Declarations& declarations, const Statement& statement) {
    if (statement.command == Command::optionBase)
        declarations.lowestSubscript = static_cast<int>(statement.operands[0].value.bits());
    if (statement.command != Command::defType) return;
    const std::string& letters = statement.operands[0].text;
    for (const char letter : letters.substr(1)) declarations.suffixes[letter - 'a'] = letters[0];
}

Declarations learn(const std::vector<Line>& lines, const Declarations& soFar) {
    Declarations learned;
    learned.areKnown = true;
    for (const Line& line : lines) {
        const LineReading reading = readLine(line.text, soFar);
        learned.isCrunched |= reading.isCrunched;
        for (const Statement& statement : reading.parsed.statements) {
            learned.add(statement);
            noteDeclaration(learned, statement);
        }
    }
    return learned;
}

}  // namespace

void NameUses::add(const Statement& statement) {
    for (std::size_t at = 0; at < statement.operands.size(); ++at)
        addUses(*this, statement.operands[at], assignsToOperand(statement.command, at));
    for (const Item& item : statement.items)
        for (const Expression& operand : item.operands)
            addUses(*this, operand, item.kind == Item::Kind::input || item.kind == Item::Kind::inputLine);
    if (statement.command == Command::stackedFor) read.insert(statement.operands[0].text);
    if (statement.command == Command::defFn)
        for (const Expression& parameter : statement.operands[0].operands) assigned.insert(parameter.text);
}

// A plain number goes without its !, unless it would then pass for a name of its letter's type.
std::string Declarations::fullName(std::string name) const {
    const char implied = suffixes[name.front() - 'a'];
    if (!isSuffix(name.back())) name += implied;
    if (name.back() == '!' && implied == '!') name.pop_back();
    return name;
}

// The types decide what parses, and the names decide how a crunched line is read, so each calls for another look.
Declarations declarationsOf(const std::vector<Line>& lines) {
    Declarations typesAlone;
    Declarations learned = learn(lines, typesAlone);
    if (learned.suffixes != typesAlone.suffixes) {
        typesAlone.suffixes = learned.suffixes;
        learned = learn(lines, typesAlone);
    }
    return learned.isCrunched ? learn(lines, learned) : learned;
}

}  // namespace inkey::syntax::microsoft
