// Makes a Unit from the outline.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/program/uses.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/tools/compile/model/refusals.hpp"
#include "interpreter/tools/compile/model/unit.hpp"
#include "screen/display/layout.hpp"

namespace inkey::compile {
namespace {

using syntax::Expression;
using Kind = Variable::Kind;

template <typename... Terms>
Term termOf(Op op, Type type, Terms... operands) {
    Term term{{}, op, type};
    (term.operands.push_back(std::move(operands)), ...);
    return term;
}

Term routine(std::string name, Type type, std::vector<Term> before = {}) {
    return {{}, kRoutine, type, {}, std::move(name), -1, std::move(before)};
}

Term textLiteral(std::string text) { return {{}, Op::stringLiteral, Type::string, {}, std::move(text)}; }

/// Works out an operator whose operands are literals.
Term folded(Term term) {
    if (!std::ranges::all_of(term.operands, &Term::isLiteral)) return term;
    Expression expression{.op = term.op, .type = term.type};
    bool isNearFault = false;
    const auto noteSize = [&](number::Number value) { isNearFault |= Range::of(value).low < -kLargestWord; };
    for (const Term& operand : term.operands) {
        expression.operands.push_back({.op = operand.op, .value = operand.value, .text = operand.text});
        noteSize(operand.value);
    }
    if (term.op == Op::chr && Range::of(term.operands[0].value).isByte())
        return textLiteral({static_cast<char>(term.operands[0].value.bits())});
    if (std::optional<std::string> text = program::Constants().textOf(expression)) return textLiteral(*text);
    const std::optional<number::Number> value = program::Constants().numberOf(expression);
    if (value) noteSize(*value);
    return value && !isNearFault ? Term{{}, Op::numberLiteral, Type::number, *value} : term;
}

class Lowering {
public:
    Lowering(Unit& unit, const std::set<std::string>& volatiles) : unit_(unit), outline_(unit.facts.outline) {
        findArrays();
        for (const std::string& key : volatiles) unit_.variables[declare(key)].isVolatile = true;
        for (step_ = 0; step_ < outline_.end(); ++step_) unit_.actions.push_back(lower(outline_[step_]));
    }

private:
    int add(Variable variable) {
        unit_.variables.push_back(std::move(variable));
        return static_cast<int>(unit_.variables.size()) - 1;
    }

    int declare(const std::string& key) {
        if (const auto known = names_.find(key); known != names_.end()) return known->second;
        const bool isString = key.ends_with('$');
        const bool isArray = key.ends_with(')');
        const std::string label =
            isString || isArray ? fmt::format("{}_{}", isString ? "str" : "arr", key[0]) : "var_" + key;
        return names_[key] = add({key, label, isString ? Type::string : Type::number,
                                  isString  ? Kind::string
                                  : isArray ? Kind::heapArray
                                            : Kind::number});
    }

    /// The sizes of a DIM, if they are constants that could fit.
    std::vector<int> constantSizes(const Expression& array) const {
        std::vector<int> sizes;
        double count = 1;
        for (const Expression& size : array.operands) {
            sizes.push_back(unit_.facts.constants.wholeValueOf(size).value_or(0));
            count *= sizes.back();
        }
        return count > 0 && count <= kLargestSigned ? sizes : std::vector<int>();
    }

    void findArrays() {
        std::map<std::string, std::set<std::vector<int>>> shapes;
        for (const program::Step& step : outline_.steps()) {
            if (step.command == Command::dim)
                shapes[program::keyOf(step.operands[0])].insert(constantSizes(step.operands[0]));
            if (step.tapeForm == syntax::TapeForm::array) shapes[program::keyOf(step.operands[1])].emplace();
        }
        for (const tape::SavedVariable& saved : unit_.facts.saved) {
            if (!unit_.facts.autostart) break;
            const std::string key = program::keyOf(saved);
            unit_.saved.emplace_back(declare(key), &saved);
            if (!saved.sizes.empty()) shapes[key].emplace();
        }
        for (const auto& [key, found] : shapes) {
            Variable& array = unit_.variables[declare(key)];
            if (found.size() == 1) array.sizes = *found.begin();
            array.kind = array.sizes.empty() ? Kind::heapArray : Kind::fixedArray;
        }
    }

    std::vector<Term> lowerAll(const std::vector<Expression>& expressions) {
        std::vector<Term> terms;
        terms.reserve(expressions.size());
        for (const Expression& expression : expressions) terms.push_back(lower(expression));
        return terms;
    }

    Term lower(const Expression& expression) {
        if (expression.op == Op::brackets) return lower(expression.operands[0]);
        Term term{{},
                  expression.op,
                  expression.type,
                  expression.value,
                  expression.text,
                  -1,
                  lowerAll(expression.operands)};
        if (isVariable(term.op)) return lowerVariable(std::move(term), program::keyOf(expression));
        if (term.op == Op::call) return lowerCall(std::move(term));
        if (term.op == Op::unreadable) return routine("reportC", term.type, std::move(term.operands));
        if (term.op != Op::val && term.op != Op::valString)
            return term.isLiteral() ? term : folded(std::move(term));
        return term.operands[0].op == Op::stringLiteral ? lowerText(term.operands[0].text, term.type) : term;
    }

    /// VAL of a literal is compiled in its place.
    Term lowerText(const std::string& text, Type type) try {
        const Expression expression = syntax::parseExpression(text);
        return expression.type == type ? lower(expression) : routine("reportC", type);
    } catch (const syntax::SyntaxError& error) {
        return routine(error.numberTooBig ? "report6" : "reportC", type);
    }

    Term lowerVariable(Term term, const std::string& key) {
        const auto parameter = parameters_.find(key);
        term.index = parameter == parameters_.end() ? declare(key) : parameter->second;
        const Variable& variable = unit_.variableOf(term);
        const bool isSimple = variable.kind == Kind::string || variable.kind == Kind::parameter;
        if (term.type == Type::number || term.operands.empty()) return term;
        if (!isSimple && (term.operands.back().op != Op::range || term.operands.size() != variable.sizes.size()))
            return term;
        const bool hasTooMany = isSimple && term.operands.size() > 1;
        Term part = std::move(term.operands[isSimple ? 0 : term.operands.size() - 1]);
        term.operands.resize(isSimple ? 0 : term.operands.size() - 1);
        if (hasTooMany) return routine("reportC", Type::string, {std::move(term), std::move(part)});
        return termOf(Op::slice, Type::string, std::move(term), std::move(part));
    }

    Term lowerCall(Term call) {
        const std::optional<StepIndex> definition = outline_.definitionOf(call.text);
        if (!definition) return routine("reportP", call.type);
        const std::vector<Expression>& parameters = outline_[*definition].operands[0].operands;
        std::vector<Term>& arguments = call.operands;
        if (arguments.empty() && !parameters.empty()) return routine("reportC", call.type);
        std::size_t matching = 0;
        while (matching < std::min(arguments.size(), parameters.size()) &&
               arguments[matching].type == parameters[matching].type)
            ++matching;
        if (matching < std::max(arguments.size(), parameters.size())) {
            arguments.resize(std::min({matching + 1, arguments.size(), parameters.size()}));
            return routine("reportQ", call.type, std::move(arguments));
        }
        // Every operand is always worked out, so a FN that calls itself never ends.
        if (std::ranges::count(calling_, call.text) > 0) return routine("report4", call.type, std::move(arguments));
        call.index = functionFor(call.text, *definition);
        return call;
    }

    int functionFor(const std::string& name, StepIndex step) {
        if (const auto known = std::ranges::find(unit_.functions, name, &Function::name);
            known != unit_.functions.end())
            return static_cast<int>(known - unit_.functions.begin());
        Function function{step, name};
        const auto outer = std::exchange(parameters_, {});
        for (const Expression& parameter : outline_[step].operands[0].operands) {
            const int index =
                add({parameter.text, fmt::format("arg_{}_{}", unit_.variables.size(), parameter.text[0]),
                     parameter.type, Kind::parameter});
            parameters_.emplace(parameter.text, index);
            function.parameters.push_back({{}, parameter.op, parameter.type, {}, {}, index});
        }
        calling_.push_back(name);
        function.body = lower(outline_[step].operands[1]);
        calling_.pop_back();
        parameters_ = outer;
        function.showsArguments = hasPart(function.body, [](const Term& part) {
            return part.op == Op::val || part.op == Op::valString || part.op == Op::usr;
        });
        unit_.functions.push_back(std::move(function));
        return static_cast<int>(unit_.functions.size()) - 1;
    }

    Term bound(std::string_view name) {
        const int index = add({"", fmt::format("{}_{}", name, step_), Type::number, Kind::bound});
        return {{}, Op::variable, Type::number, {}, {}, index};
    }

    void lowerLoop(Action& action) {
        std::vector<Term>& given = action.operands;
        const Term counter = given[0];
        const Term limit = bound("limit");
        const Term step = bound("step");
        given = {counter, given[1], limit, given[2], step, given.size() > 3 ? given[3] : literal(1)};
        const auto exceeds = [](const Term& a, const Term& b) { return termOf(Op::greater, Type::number, a, b); };
        // NEXT goes by the sign alone, which the ROM's faulty -65536 has though it compares as 0.
        const LoopTest test{exceeds(literal(0), termOf(Op::sgn, Type::number, step)), exceeds(counter, limit),
                            exceeds(limit, counter)};
        unit_.loops[step_] = {test, counter, termOf(Op::add, Type::number, counter, step), test};
    }

    Item lower(const syntax::Item& item) {
        Item lowered{item.kind, lowerAll(item.operands)};
        if (!item.isTarget()) return lowered;
        const Type type = item.operands[0].type;
        const bool isLine = item.kind == syntax::Item::Kind::inputLine;
        lowered.operands.push_back(routine(isLine                 ? "askLine"
                                           : type == Type::string ? "askText"
                                                                  : "askNumber",
                                           type));
        return lowered;
    }

    Action lower(const syntax::Statement& statement) {
        Action action{{}, statement.command, statement.tapeForm};
        action.refusal = refusalOf(statement);
        if (!action.refusal.empty() || statement.command == Command::defFn) return action;
        if (statement.command == Command::nonsense) {
            action = statement.beforeJunk.empty() ? Action{} : lower(statement.beforeJunk[0]);
            action.endsInJunk = true;
            return action;
        }
        for (const syntax::Item& item : statement.items) action.items.push_back(lower(item));
        if (statement.command == Command::dim) {
            const Expression& array = statement.operands[0];
            action.operands = {
                {{}, array.op, array.type, {}, {}, declare(program::keyOf(array)), lowerAll(array.operands)}};
            return action;
        }
        for (Term& term : lowerAll(statement.operands)) {
            const Type type = term.type;
            if (statement.command == Command::data) {
                unit_.data.push_back({step_, std::move(term)});
                continue;
            }
            action.operands.push_back(std::move(term));
            if (statement.command == Command::read)
                action.operands.push_back(routine(type == Type::string ? "readText" : "readNumber", type));
        }
        if (statement.command == Command::forLoop) lowerLoop(action);
        fillInOperands(action);
        return action;
    }

    static void fillInOperands(Action& action) {
        using enum Command;
        std::vector<Term>& operands = action.operands;
        const Command command = action.command;
        if ((command == run || command == clear || command == restore || command == randomize) && operands.empty())
            operands.push_back(literal(0));
        if (action.tapeForm == syntax::TapeForm::screen)
            operands.insert(operands.end(), {literal(tape::kScreenAddress), literal(screen::kDisplayBytes)});
        if (action.tapeForm == syntax::TapeForm::code) operands.resize(3, literal(0));
    }

    Unit& unit_;
    const program::Outline& outline_;
    StepIndex step_ = 0;
    std::map<std::string, int> names_;
    std::map<std::string, int> parameters_;  ///< Of the function in hand.
    std::vector<std::string> calling_;
};

}  // namespace

Unit::Unit(const program::Facts& facts, const std::set<std::string>& volatiles) : facts(facts) {
    const Lowering lowering(*this, volatiles);
}

}  // namespace inkey::compile
