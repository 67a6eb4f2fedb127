#include "interpreter/runtime/nodes/calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic_memory/addresses.hpp"
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Type;

class Call {
public:
    Call(Binder& binder, const Expression& call) : name_(call.text), function_(binder.code().function(call.text)) {
        binder.charge(cost::kCall + call.operands.size() * cost::kArgument);
        search_ = function_ ? binder.code()[function_->step].scanCost : 0;
        for (const Expression& argument : call.operands) {
            if (argument.op == syntax::Op::stringVariable && !binder.parameter(argument))
                stringVariables_.emplace_back(arguments_.size(), Binder(binder).slot(argument));
            arguments_.push_back(binder.operand(argument));
        }
    }

    /// For a leaf.
    Value evaluate(Machine& machine) const {
        machine.evaluation.calls.push_back(begin(machine));
        Value result = function_->body.evaluate(machine);
        machine.evaluation.calls.pop_back();
        return result;
    }

    /// For any other. One whose own calls are all to leaves has no plan either.
    void enter(Machine& machine) const {
        const Plan& plan = function_->body.plan;
        plan.isEmpty() ? hold(machine, evaluate(machine)) : plan.enter(machine, begin(machine));
    }

private:
    Evaluation::Call begin(Machine& machine) const {
        if (!function_) fail(ReportCode::fnWithoutDef, fmt::format("the program has no DEF FN {}", name_));
        machine.clock.searchLines(search_);
        Evaluation::Call call{function_};
        evaluateArguments(machine, call);
        function_->body.staticCost.charge(machine);
        return call;
    }

    /// Machine code may change a string variable through the argument that names it.
    Value evaluateNotingOrigin(Machine& machine, std::size_t at, Evaluation::Call& call) const {
        const auto named = std::ranges::find(stringVariables_, at, &std::pair<std::size_t, Slot>::first);
        if (named == stringVariables_.end()) return arguments_[at].evaluate(machine);
        std::string scratch;
        const std::string_view text = arguments_[at].string->evaluate(machine, scratch);
        const auto offset = static_cast<std::size_t>(text.data() - machine.variables[named->second].text.data());
        call.origins.emplace_back(at, Location{named->second, false, offset, text.size()});
        return std::string(text);
    }

    void evaluateArguments(Machine& machine, Evaluation::Call& call) const {
        const auto& parameters = function_->parameters;
        call.arguments.reserve(parameters.size());
        for (std::size_t at = 0; at < std::min(parameters.size(), arguments_.size()); ++at) {
            call.arguments.push_back(machine.map.isWatched ? evaluateNotingOrigin(machine, at, call)
                                                           : arguments_[at].evaluate(machine));
            if (parameters[at].ends_with('$') != (arguments_[at].string != nullptr))
                fail(ReportCode::parameterError,
                     fmt::format("FN {} is given the wrong type of value for {}", name_, parameters[at]));
        }
        if (parameters.size() != arguments_.size())
            fail(ReportCode::parameterError, fmt::format("FN {} is given {} values, but its DEF takes {}", name_,
                                                         arguments_.size(), parameters.size()));
    }

    std::string name_;
    const Function* function_;
    Ticks search_ = 0;
    std::vector<Formula> arguments_;
    std::vector<std::pair<std::size_t, Slot>> stringVariables_;  ///< The arguments that are one, by position.
};

/// The ROM reads the text twice, first to check it, and has to work out each number from its digits.
Ticks costOfChecking(std::string_view text) {
    constexpr int kSmallDigits = 5;
    Ticks total = cost::kVal;
    bool inFraction = false;
    int length = 0;  // Of the number being read.
    for (const char code : text) {
        const bool isDigit = syntax::isDigit(code);
        if (length > 0 && syntax::toLower(code) == 'e') total += cost::kValExponent;
        length = isDigit || code == '.' ? length + 1 : 0;
        if (length == 1) total += cost::kValNumber;
        inFraction = code == '.' || (inFraction && isDigit);
        total += !isDigit                ? cost::kValCharacter
                 : inFraction            ? cost::kValFractionDigit
                 : length > kSmallDigits ? cost::kValLongDigit
                                         : cost::kValDigit;
    }
    return total;
}

Expression parseForVal(Machine& machine, const StringNode& argument, Type type) {
    std::string scratch;
    const std::string_view text = argument.evaluate(machine, scratch);
    useWorkspace(machine, text.size() + 1);
    try {
        // The ROM's scan stops at an ENTER, as it does at the end of a line.
        return parseValue(machine, text.substr(0, text.find(syntax::control::kEnter)), type);
    } catch (const syntax::SyntaxError& error) {
        fail(error.numberTooBig ? ReportCode::numberTooBig : ReportCode::nonsense,
             fmt::format("VAL cannot read \"{}\": {}", syntax::printable(text.substr(0, 64)), error.message));
    }
}

OperationPtr bindValOperation(Binder& binder, const Expression& call) {
    return operation<true>([text = bindString(binder, call.operands[0]), type = call.type](Machine& machine) {
        const Formula formula = bindWhileRunning(machine, parseForVal(machine, *text, type));
        formula.plan.isEmpty() ? hold(machine, formula.evaluate(machine)) : formula.plan.enter(machine);
    });
}

OperationPtr bindInkeyStream(Binder& binder, const Expression& call) {
    binder.charge(cost::kInkey);
    return operation<true>([number = bindNumber(binder, call.operands[0])](Machine& machine) {
        const int stream = toInteger(machine, number->evaluate(machine), 0, 15, "a stream");
        if (const std::optional<Address> routine = ownInputRoutine(machine.memory, stream))
            return callChannelInput(machine, stream, *routine);
        requireKeyboard(channelOf(machine, stream));
        // Opening the keyboard's channel forgets the last key, so there is never one to read.
        takeKey(machine);
        reselectChannel(machine);
        hold(machine, std::string());
    });
}

}  // namespace

NumberPtr bindNumberCall(Binder& binder, const Expression& call) {
    return numberNode(
        [bound = Call(binder, call)](Machine& machine) { return std::get<Number>(bound.evaluate(machine)); });
}

StringPtr bindStringCall(Binder& binder, const Expression& call) {
    return stringNode([bound = Call(binder, call)](Machine& machine, std::string& scratch) {
        return std::string_view(scratch = std::get<std::string>(bound.evaluate(machine)));
    });
}

OperationPtr bindUsrOperation(Binder& binder, const Expression& call, std::vector<std::size_t> waiting) {
    binder.charge(cost::kUsr);
    return operation<true>([address = bindNumber(binder, call.operands[0]), waiting = std::move(waiting),
                            step = binder.step(), end = call.span.end](Machine& machine) {
        callUsr(machine, toWord(machine, address->evaluate(machine), "USR's address"), waiting,
                addressInLine(machine, step, end));
    });
}

OperationPtr bindCallOperation(Binder& binder, const Expression& call) {
    if (call.op == syntax::Op::inkeyStream) return bindInkeyStream(binder, call);
    if (call.op != syntax::Op::call) return bindValOperation(binder, call);
    return operation<true>([bound = Call(binder, call)](Machine& machine) { bound.enter(machine); });
}

OperationPtr bindHolding(Binder& binder, const Expression& part) {
    Formula formula = part.type == Type::number ? Formula{.number = bindNumber(binder, part)}
                                                : Formula{.string = bindString(binder, part)};
    return operation(
        [formula = std::move(formula)](Machine& machine) { hold(machine, formula.evaluate(machine)); });
}

Expression parseValue(Machine& machine, std::string_view text, Type type) {
    machine.clock.now += costOfChecking(text);
    Expression expression = syntax::parseExpression(text);
    // The ROM finds out the type only at the end, so that is where INPUT's ? goes.
    if (expression.type != type) expression.span.begin = text.size();
    requireType(expression, type, "this");
    return expression;
}

Formula bindWhileRunning(Machine& machine, Expression expression) {
    const auto& calls = machine.evaluation.calls;
    Formula formula = Binder(*machine.code, machine.variables, machine.current)
                          .within(calls.empty() ? nullptr : calls.back().function)
                          .knownNamesOnly()
                          .formula(std::move(expression));
    formula.staticCost.charge(machine);
    return formula;
}

NumberPtr bindVal(Binder& binder, const Expression& call) {
    return numberNode([text = bindString(binder, call.operands[0])](Machine& machine) {
        return bindWhileRunning(machine, parseForVal(machine, *text, Type::number)).number->evaluate(machine);
    });
}

StringPtr bindValString(Binder& binder, const Expression& call) {
    return stringNode([text = bindString(binder, call.operands[0])](Machine& machine, std::string& scratch) {
        const Formula formula = bindWhileRunning(machine, parseForVal(machine, *text, Type::string));
        return std::string_view(scratch = std::get<std::string>(formula.evaluate(machine)));
    });
}

}  // namespace inkey::runtime
