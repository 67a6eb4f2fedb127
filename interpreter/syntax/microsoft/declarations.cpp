#include "interpreter/syntax/microsoft/declarations.hpp"

#include "interpreter/syntax/microsoft/parser.hpp"

namespace inkey::syntax::microsoft {
namespace {

void addUses(NameUses& uses, const Expression& whole, bool isTarget) {
    forEachExpression(whole, [&](const Expression& part) {
        if (isVariable(part.op))
            (isTarget && &part == &whole ? uses.assigned : uses.read)
                .insert(nameInUse(part.text, isElement(part.op)));
    });
}

Declarations learn(const std::vector<Line>& lines, const Declarations& soFar) {
    Declarations learned;
    learned.areKnown = true;
    for (const Line& line : lines) {
        const LineReading reading = readLine(line.text, soFar);
        learned.isCrunched |= reading.isCrunched;
        for (const Statement& statement : reading.parsed.statements) {
            learned.add(statement);
            if (statement.command == Command::defType) declareType(learned.suffixes, statement);
            if (statement.command == Command::optionBase)
                learned.lowestSubscript = static_cast<int>(statement.operands[0].value.bits());
        }
    }
    return learned;
}

}  // namespace

void NameUses::add(const Statement& statement) {
    for (std::size_t at = 0; at < statement.operands.size(); ++at)
        addUses(*this, statement.operands[at], statement.setsOperand(at));
    for (const Item& item : statement.items)
        for (const Expression& operand : item.operands) addUses(*this, operand, item.isTarget());
    if (statement.command == Command::stackedFor) read.insert(statement.operands[0].text);
    if (statement.command == Command::defFn)
        for (const Expression& parameter : statement.operands[0].operands) assigned.insert(parameter.text);
}

// A plain number goes without its !, unless the program gives its letter a type.
std::string Declarations::fullName(std::string name) const {
    const char implied = suffixes[name.front() - 'a'];
    if (implied == ' ' && name.back() == '!') name.pop_back();
    if (implied != ' ' && !isSuffix(name.back())) name += implied;
    return name;
}

void declareType(std::string& suffixes, const Statement& defType) {
    const std::string& letters = defType.operands[0].text;
    for (const char letter : letters.substr(1)) suffixes[letter - 'a'] = letters[0];
}

// The types decide what parses, and the names decide how a crunched line is read, so each calls for another look.
Declarations declarationsOf(const std::vector<Line>& lines, std::string_view inForce) {
    Declarations learned = learn(lines, {});
    std::string suffixes = learned.suffixes;
    for (std::size_t at = 0; at < inForce.size(); ++at) {
        if (suffixes[at] == '$' || inForce[at] == '$' || suffixes[at] == inForce[at]) continue;
        suffixes[at] = inForce[at] == ' ' ? '!' : inForce[at];
    }
    if (suffixes != kNoTypes) learned = learn(lines, {.suffixes = suffixes});
    learned.suffixes = suffixes;
    if (learned.isCrunched) learned = learn(lines, learned);
    learned.suffixes = suffixes;
    return learned;
}

}  // namespace inkey::syntax::microsoft
