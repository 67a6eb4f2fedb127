#include "interpreter/runtime/nodes/calls.hpp"

#include <fmt/core.h>

#include <utility>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/expression_parser.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Type;

/// An ordinary statement that the time limit falls in is let finish, so that its screen shows no BREAK.
bool isOverdue(const Machine& machine) {
    constexpr Ticks kGrace = 10 * kTicksPerSecond;
    return machine.clock.now > machine.giveUpAt && machine.clock.now - machine.giveUpAt > kGrace;
}

/// Evaluation inside FN or VAL, for as long as this lives.
class InnerEvaluation {
public:
    InnerEvaluation(Machine& machine, const CallFrame* frame, int depth)
        : evaluation_(machine.evaluation), depth_(depth + 2) {
        if (evaluation_.depth + depth_ > kDeepestEvaluation)
            fail(ReportCode::outOfMemory, "FN or VAL is nested too deep: does a function call itself for ever?");
        if (isOverdue(machine) || (machine.settings.abandon && *machine.settings.abandon))
            fail(ReportCode::breakIntoProgram, "stopped in the middle of a very long FN or VAL");
        evaluation_.depth += depth_;
        outer_ = std::exchange(evaluation_.frame, frame);
    }
    InnerEvaluation(const InnerEvaluation&) = delete;
    InnerEvaluation& operator=(const InnerEvaluation&) = delete;
    ~InnerEvaluation() {
        evaluation_.depth -= depth_;
        evaluation_.frame = outer_;
    }

private:
    Evaluation& evaluation_;
    int depth_;
    const CallFrame* outer_ = nullptr;
};

class Call {
public:
    Call(Binder& binder, const Expression& call) : name_(call.text), function_(binder.code().function(call.text)) {
        binder.charge(cost::kCall + call.operands.size() * cost::kArgument);
        search_ = function_ ? binder.code()[function_->step].scanCost : 0;
        for (const Expression& argument : call.operands) {
            const bool numeric = argument.type == Type::number;
            arguments_.push_back(
                {numeric ? binder.number(argument) : nullptr, numeric ? nullptr : binder.string(argument)});
        }
    }

    /// Calls `evaluate` with the body, once the arguments are in place.
    template <typename Evaluate>
    auto with(Machine& machine, Evaluate evaluate) const {
        if (!function_) fail(ReportCode::fnWithoutDef, fmt::format("the program has no DEF FN {}", name_));
        machine.clock.searchLines(search_);
        const CallFrame frame = makeFrame(machine);
        const InnerEvaluation inner(machine, &frame, function_->depth);
        function_->body.staticCost.charge(machine);
        return evaluate(function_->body);
    }

private:
    CallFrame makeFrame(Machine& machine) const {
        const auto& parameters = function_->parameters;
        CallFrame frame{function_, std::vector<Argument>(parameters.size())};
        for (std::size_t at = 0; at < std::min(parameters.size(), arguments_.size()); ++at) {
            Argument& argument = frame.arguments[at];
            if (arguments_[at].number)
                argument.number = arguments_[at].number->evaluate(machine);
            else
                argument.text = arguments_[at].string->evaluate(machine, argument.scratch);
            if (parameters[at].ends_with('$') != (arguments_[at].string != nullptr))
                fail(ReportCode::parameterError,
                     fmt::format("FN {} is given the wrong type of value for {}", name_, parameters[at]));
        }
        if (parameters.size() != arguments_.size())
            fail(ReportCode::parameterError, fmt::format("FN {} is given {} values, but its DEF takes {}", name_,
                                                         arguments_.size(), parameters.size()));
        return frame;
    }

    std::string name_;
    const Function* function_;
    Ticks search_ = 0;
    std::vector<Formula> arguments_;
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

Formula bindWhileRunning(Machine& machine, const Expression& expression) {
    const CallFrame* frame = machine.evaluation.frame;
    Formula formula = Binder(*machine.code, machine.variables, machine.current)
                          .within(frame ? frame->function : nullptr)
                          .knownNamesOnly()
                          .formula(expression);
    formula.staticCost.charge(machine);
    return formula;
}

}  // namespace

NumberPtr bindNumberCall(Binder& binder, const Expression& call) {
    return numberNode([bound = Call(binder, call)](Machine& machine) {
        return bound.with(machine, [&](const Formula& body) { return body.number->evaluate(machine); });
    });
}

// The result may lie in an argument, which does not outlive the call.
StringPtr bindStringCall(Binder& binder, const Expression& call) {
    return stringNode([bound = Call(binder, call)](Machine& machine, std::string& scratch) {
        return bound.with(machine, [&](const Formula& body) {
            return std::string_view(scratch.assign(body.string->evaluate(machine, scratch)));
        });
    });
}

Expression parseValue(Machine& machine, std::string_view text, Type type) {
    machine.clock.now += costOfChecking(text);
    Expression expression = syntax::parseExpression(text);
    // The ROM finds out the type only at the end, so that is where INPUT's ? goes.
    if (expression.type != type) expression.span.begin = text.size();
    requireType(expression, type, "this");
    return expression;
}

Number evaluateNumber(Machine& machine, const Expression& expression) {
    const InnerEvaluation inner(machine, machine.evaluation.frame, expression.depth);
    return bindWhileRunning(machine, expression).number->evaluate(machine);
}

std::string evaluateString(Machine& machine, const Expression& expression) {
    const InnerEvaluation inner(machine, machine.evaluation.frame, expression.depth);
    std::string scratch;
    return std::string(bindWhileRunning(machine, expression).string->evaluate(machine, scratch));
}

NumberPtr bindVal(Binder& binder, const Expression& call) {
    return numberNode([text = bindString(binder, call.operands[0])](Machine& machine) {
        return evaluateNumber(machine, parseForVal(machine, *text, Type::number));
    });
}

StringPtr bindValString(Binder& binder, const Expression& call) {
    return stringNode([text = bindString(binder, call.operands[0])](Machine& machine, std::string& scratch) {
        return std::string_view(scratch = evaluateString(machine, parseForVal(machine, *text, Type::string)));
    });
}

}  // namespace inkey::runtime
