// Names that are used and never defined.

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/check/rules.hpp"

namespace inkey::check {
namespace {

using program::keyOf;
using Names = std::unordered_set<std::string>;

/// A statement that does not parse may have been meant to define any word in it. It has its error already.
Names wordsInNonsense(const Outline& outline) {
    Names words;
    for (StepIndex step = 0; step < outline.end(); ++step) {
        if (outline[step].command != Command::nonsense) continue;
        std::string word;
        for (const char code : std::string(outline.textOf(step)) + ' ') {
            if (syntax::isAlphanumeric(code) || code == '$')
                word += syntax::toLower(code);
            else
                words.insert(std::exchange(word, {}));
        }
    }
    return words;
}

/// In Sinclair BASIC, LET a(1)=0, LET a$(1)="x" and LET a=a+1 all need the variable to be there already.
bool creates(const Outline& outline, const Step& step, const Expression& target) {
    if (isNext(step.command)) return false;
    if (!outline.isSinclair() || step.command == Command::dim) return true;
    return target.operands.empty() && !(step.command == Command::let && reads(step, target.text));
}

Names createdVariables(const Facts& facts) {
    const Outline& outline = facts.outline;
    Names names;
    for (const tape::SavedVariable& variable : facts.saved) names.insert(keyOf(variable));
    for (const Step& step : outline.steps())
        for (const Expression* target : targetsOf(step))
            if (creates(outline, step, *target)) names.insert(keyOf(*target));
    return names;
}

std::string neverSet(const Outline& outline, const Expression& variable) {
    if (!outline.isSinclair())
        return fmt::format("{} is never set, so it is always {}", keyOf(variable),
                           variable.type == syntax::Type::string ? "empty" : "0");
    if (isElement(variable.op)) return fmt::format("the array {} is never set up: it needs a DIM", keyOf(variable));
    return fmt::format("the variable {} is never set", variable.text);
}

/// A scanner takes the $ of a printed listing for an S or an 8.
std::string hintOfMisreadDollar(const Expression& variable, const Names& created) {
    if (variable.text.size() < 2 || !(variable.text.ends_with('s') || variable.text.ends_with('8'))) return "";
    const std::string meant = keyOf(variable).replace(variable.text.size() - 1, 1, "$");
    return created.contains(meant) ? fmt::format(": did you mean {}?", meant) : "";
}

Names loopVariables(const Facts& facts) {
    const Outline& outline = facts.outline;
    Names names = wordsInNonsense(outline);
    for (const tape::SavedVariable& variable : facts.saved)
        if (variable.kind == tape::SavedVariable::Kind::loop) names.insert(variable.name);
    for (const Step& step : outline.steps())
        if (isFor(step.command)) names.insert(step.operands[0].text);
    return names;
}

bool takesSameArguments(const Expression& call, const Expression& definition) {
    return std::ranges::equal(call.operands, definition.operands, {}, &Expression::type, &Expression::type);
}

}  // namespace

void findUnsetVariables(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isWhole()) return;
    const Names doubtful = wordsInNonsense(outline);
    const Names created = createdVariables(facts);
    Names known = created;
    for (const Step& step : outline.steps()) {
        if (isNext(step.command)) continue;
        forEachExpression(step, [&](const Expression& part) {
            if (!isVariable(part.op) || isParameter(step, part) || doubtful.contains(part.text)) return;
            if (known.insert(keyOf(part)).second)
                findings.add(step, part.span, "{}{}", neverSet(outline, part), hintOfMisreadDollar(part, created));
        });
    }
}

void findNextsWithoutFor(const Facts& facts, Findings& findings) {
    if (!facts.outline.isWhole()) return;
    const Names loops = loopVariables(facts);
    for (const Step& step : facts.outline.steps()) {
        if (!isNext(step.command)) continue;
        const std::string name = step.operands.empty() ? "" : " " + step.operands[0].text;
        if (step.operands.empty() ? loops.empty() : !loops.contains(step.operands[0].text))
            findings.add(step, step.span, "NEXT without FOR: the program has no FOR{}", name);
    }
}

void findUndefinedFunctions(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    if (!outline.isWhole()) return;
    Names excused = wordsInNonsense(outline);
    for (const Step& step : outline.steps())
        forEachExpression(step, [&](const Expression& call) {
            if (call.op != Op::call || (step.command == Command::defFn && &call == &step.operands.front())) return;
            const auto definition = outline.definitionOf(call.text);
            if (definition && takesSameArguments(call, outline[*definition].operands[0])) return;
            if (!excused.insert(call.text).second) return;
            const auto takesOver = [&](const Step& later) {
                return later.command == Command::defFn && later.operands[0].text == call.text &&
                       takesSameArguments(call, later.operands[0]);
            };
            if (!outline.isSinclair() && std::ranges::any_of(outline.steps(), takesOver)) return;
            findings.add(step, call.span, "{} DEF FN {}",
                         definition ? "these arguments are not those of" : "FN without DEF: the program has no",
                         call.text);
        });
}

}  // namespace inkey::check
