#include "interpreter/runtime/nodes/planner.hpp"

#include <algorithm>
#include <span>

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/calls.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::Expression;
using syntax::Op;

/// VAL "10" is common, and calls nothing. A # may be that of INKEY$#.
bool isPlainLiteral(const Expression& text) {
    const auto callsOut = [](char code) {
        using syntax::Keyword;
        const auto keyword = static_cast<Keyword>(code);
        return keyword == Keyword::fn || keyword == Keyword::val || keyword == Keyword::valString ||
               keyword == Keyword::usr || code == '#';
    };
    return text.op == Op::stringLiteral && std::ranges::none_of(text.text, callsOut);
}

bool runsUnknownCode(const Expression& part) {
    return part.op == Op::usr || part.op == Op::inkeyStream ||
           ((part.op == Op::val || part.op == Op::valString) && !isPlainLiteral(part.operands[0]));
}

bool canPause(const Code& code, const Expression& part) {
    const Function* function = part.op == Op::call ? code.function(part.text) : nullptr;
    return function ? !function->isLeaf : runsUnknownCode(part);
}

bool isConstant(const Expression& expression) {
    const Op op = expression.op;
    return op == Op::numberLiteral || op == Op::stringLiteral || op == Op::lineNumber || op == Op::held;
}

bool isTarget(const syntax::Statement& statement, std::size_t operand) {
    return statement.setsOperand(operand) || (statement.tapeForm == syntax::TapeForm::array && operand == 1);
}

/// A Spectrum finds LET's target before the value, so a bad one is reported first. It is found again for the store,
/// which is when its time is counted.
OperationPtr checkTarget(Binder uncharged, const Expression& target) {
    return operation([node = bindTarget(uncharged, target)](Machine& machine) {
        const Clock clock = machine.clock;
        node->locate(machine);
        machine.clock = clock;
    });
}

OperationPtr forgetArray(Binder uncharged, const Expression& array) {
    return operation([slot = uncharged.slot(array)](Machine& machine) { forget(machine, slot); });
}

class AfterPlan final : public Action {
public:
    AfterPlan(Plan plan, ActionPtr rest) : plan_(std::move(plan)), rest_(std::move(rest)) {}

    Index run(Machine& machine, Index /*step*/) const override {
        return plan_.carryOut(machine) ? rest_->run(machine, machine.current) : awaitValue(machine);
    }

    Index resume(Machine& machine, Suspension& ended) const override {
        return machine.evaluation.isPaused ? run(machine, machine.current) : rest_->resume(machine, ended);
    }

private:
    Plan plan_;
    ActionPtr rest_;
};

}  // namespace

bool needsPlan(const Code& code, const Expression& expression) {
    return hasPart(expression, [&](const Expression& part) { return canPause(code, part); });
}

bool needsPlan(const Code& code, const syntax::Statement& statement) {
    return hasPart(statement, [&](const Expression& part) { return canPause(code, part); });
}

bool isLeafBody(const Expression& body) {
    return !hasPart(body, [](const Expression& part) { return part.op == Op::call || runsUnknownCode(part); });
}

void Planner::addValue(Expression& expression) {
    const std::size_t earlier = evaluated_.size();
    // A parameter is taken before it is sliced, and a call in the slice may then overwrite it.
    if (expression.op == Op::stringVariable && expression.operands.size() == 1 && binder_.parameter(expression) &&
        needsPlan(binder_.code(), expression)) {
        Expression whole = {.op = expression.op, .type = expression.type, .text = expression.text};
        expression.op = Op::slice;
        expression.operands.insert(expression.operands.begin(), std::move(whole));
    }
    for (Expression& operand : expression.operands) {
        if (expression.op == Op::call && needsPlan(binder_.code(), operand)) storeArguments(expression, operand);
        addValue(operand);
    }
    // A range is no value, so its ends stay as they are, to be held one by one.
    if (expression.op == Op::range || expression.op == Op::omitted) return;
    evaluated_.resize(earlier);
    heldCount_ = std::min(heldCount_, earlier);
    if (expression.op == Op::usr) {
        holdAll();
        replace(expression, bindUsrOperation(binder_, expression, holdConstants()));
    } else if (canPause(binder_.code(), expression)) {
        holdAll();
        replace(expression, bindCallOperation(binder_, expression));
    }
    evaluated_.push_back(&expression);
}

void Planner::storeArguments(Expression& call, const Expression& next) {
    for (; call.value.bits() < &next - call.operands.data(); call.value = Number::small(call.value.bits() + 1)) {
        holdAll();
        then(bindStoring(binder_, call));
    }
}

void Planner::addTarget(Expression& target) {
    for (Expression& operand : target.operands) {
        const bool isSliced = target.op == Op::slice && &operand == &target.operands.front();
        isSliced ? addTarget(operand) : addValue(operand);
    }
    subscripts_ = evaluated_.size();
}

void Planner::holdAll() {
    for (; heldCount_ < evaluated_.size(); ++heldCount_) {
        Expression& part = *evaluated_[heldCount_];
        if (!isConstant(part)) replace(part, bindHolding(binder_, part));
    }
}

std::vector<std::size_t> Planner::holdConstants() {
    std::vector<std::size_t> numbers;
    for (Expression* part : std::span(evaluated_).subspan(subscripts_)) {
        if (part->op != Op::held) replace(*part, bindHolding(binder_, *part));
        numbers.push_back(static_cast<std::size_t>(part->value.bits()));
    }
    return numbers;
}

void Planner::replace(Expression& expression, OperationPtr giver) {
    operations_.push_back(std::move(giver));
    const auto number = Number::fromBits(static_cast<std::int64_t>(values_++));
    expression = {.op = Op::held, .type = expression.type, .span = expression.span, .value = number};
}

PlannedTarget::PlannedTarget(Binder& binder, Expression target) {
    Planner planner(binder);
    planner.addTarget(target);
    plan = planner.finish();
    node = bindTarget(binder, target);
}

ActionPtr bindAfterPlan(Binder& binder, syntax::Statement statement,
                        ActionPtr (*bind)(Binder&, const syntax::Statement&)) {
    Planner planner(binder);
    for (syntax::Item& item : statement.items)
        for (Expression& operand : item.operands) planner.addValue(operand);
    // The old array is gone before the sizes are worked out, so they cannot refer to it.
    if (statement.command == Command::dim) planner.then(forgetArray(binder, statement.operands[0]));
    for (std::size_t at = 0; at < statement.operands.size(); ++at) {
        Expression& operand = statement.operands[at];
        isTarget(statement, at) ? planner.addTarget(operand) : planner.addValue(operand);
        // A Microsoft array is made by being found, which must wait for the store.
        if (at == 0 && statement.command == Command::let && operand.op != Op::zeroBasedElement) {
            planner.holdAll();
            planner.then(checkTarget(binder, operand));
        }
    }
    return std::make_unique<AfterPlan>(planner.finish(), bind(binder, statement));
}

}  // namespace inkey::runtime
