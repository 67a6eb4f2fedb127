// LET and DIM.
#include <fmt/format.h>

#include <type_traits>

#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/nodes/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/operands.hpp"
#include "interpreter/runtime/nodes/slices.hpp"
#include "interpreter/runtime/nodes/statements.hpp"
#include "interpreter/runtime/nodes/targets.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Statement;

/// A numeric variable, with the two ways to it that an element has.
struct WholeVariable {
    Handle handle;

    Number* find(Machine& machine) const {
        Number& stored = machine.variables.at(handle).value;
        return stored == kUnset ? nullptr : &stored;
    }
};

/// A LET of one operand. With its checks out of line, it needs no stack frame.
template <typename Target, typename Operand>
class Copy final : public Action {
public:
    Copy(Target target, Operand operand) : target_(std::move(target)), operand_(std::move(operand)) {}

    Index run(Machine& machine, Index step) const override {
        if (!copyQuickly(machine)) return runWithChecks(machine, step);
        machine.map.lastAssignment = {step};
        return step + 1;
    }

    bool repeat(Machine& machine, Variable& counter, std::uint64_t& turnsLeft) const override {
        if constexpr (std::is_same_v<Target, WholeVariable>) return false;  // It might be the counter.
        // Copies, which the compiler can see that no turn changes.
        const Loop loop = counter.loop;
        std::uint64_t left = turnsLeft;
        bool isQuick = true;
        for (Number count = counter.value; left > 0 && copyQuickly(machine); --left) {
            isQuick = loop.countQuickly(count);
            if (!isQuick) break;
            counter.value = count;
        }
        turnsLeft = left;
        return !isQuick;
    }

private:
    bool copyQuickly(Machine& machine) const {
        Number* const stored = target_.find(machine);
        const Number value = operand_.guess(machine);
        if (!stored || value == kUnset) return false;
        *stored = value;
        return true;
    }

    [[gnu::noinline]] Index runWithChecks(Machine& machine, Index step) const {
        if constexpr (std::is_same_v<Target, WholeVariable>) {
            assignNumber(machine, target_.handle, operand_(machine));
        } else {
            Number* const found = target_.find(machine);
            Number& stored = found ? *found : target_.locate(machine);
            stored = operand_(machine);
            machine.map.lastAssignment = {step};
        }
        return step + 1;
    }

    Target target_;
    Operand operand_;
};

[[gnu::noinline, gnu::cold]] Index createAndGoOn(Machine& machine, Handle variable, Number value) {
    createNumber(machine, variable.slot(), value);
    return machine.current + 1;
}

/// A LET of a variable, which works out its last operator itself.
template <typename Sum>
class Calculate final : public Action {
public:
    Calculate(Handle variable, Sum sum) : variable_(variable), sum_(std::move(sum)) {}

    Index run(Machine& machine, Index /*step*/) const override {
        return evaluateInto(machine, sum_, [this](Machine& running, Number value) {
            if (running.variables.at(variable_).value == kUnset) return createAndGoOn(running, variable_, value);
            assignNumber(running, variable_, value);
            return running.current + 1;
        });
    }

private:
    Handle variable_;
    Sum sum_;
};

template <typename Target>
ActionPtr bindCopy(Binder& binder, Target target, const Expression& value) {
    return withOperand(binder, value, [&]<typename Operand>(Operand operand) -> ActionPtr {
        return std::make_unique<Copy<Target, Operand>>(std::move(target), std::move(operand));
    });
}

ActionPtr bindLetVariable(Binder& binder, const Expression& target, const Expression& value) {
    const Handle variable = binder.slot(target);
    const auto assigning = [&]<typename Sum>(Sum sum) -> ActionPtr {
        return std::make_unique<Calculate<Sum>>(variable, std::move(sum));
    };
    return withArithmetic(binder, value, assigning,
                          [&] { return bindCopy(binder, WholeVariable{variable}, value); });
}

ActionPtr bindLetElement(Binder& binder, const Expression& target, const Expression& value) {
    return withElement(binder, target, [&](auto element) { return bindCopy(binder, std::move(element), value); });
}

bool isWholeString(const Expression& expression, const std::string& name) {
    return expression.op == syntax::Op::stringVariable && expression.operands.empty() && expression.text == name;
}

[[gnu::cold]] void appendToStray(Machine& machine, Slot slot, std::size_t height, std::string_view more) {
    const Variable& variable = machine.variables[slot];
    std::string text = variable.text;
    displace(machine, height, std::span(&text, 1));
    chargeConcatenation(machine, text.size() + more.size());
    store(machine, {slot, !variable.isArray(), 0, variable.text.size()}, std::string_view(text += more));
}

/// LET a$=a$+... takes a Spectrum the time of copying a$, but need not take inkey that.
ActionPtr bindAppend(Binder& binder, const Expression& target, const Expression& sum) {
    binder.charge(cost::kConcatenate);
    binder.slot(sum.operands[0]);
    return action([slot = binder.slot(target), ending = bindString(binder, sum.operands[1])](Machine& machine) {
        Variable& variable = machine.variables[slot];
        requireWholeString(variable);
        machine.clock.searchVariables(2 * variable.searchCost);
        std::string scratch;
        const std::size_t height = strayHeight(machine);
        const std::string_view more = ending->evaluate(machine, scratch);
        if (strayHeight(machine) != height) return appendToStray(machine, slot, height, more);
        chargeConcatenation(machine, variable.text.size() + more.size());
        if (variable.isArray()) return store(machine, {slot, false, 0, variable.text.size()}, variable.text);
        remakeString(machine, slot, variable.text.size() + more.size());
        if (more.size() == 1)
            variable.text.push_back(more[0]);
        else
            variable.text += more;
    });
}

ActionPtr bindLetString(Binder& binder, const Expression& target, const Expression& value) {
    if (value.op == syntax::Op::concatenate && isWholeString(target, target.text) &&
        isWholeString(value.operands[0], target.text))
        return bindAppend(binder, target, value);
    return action([target = bindTarget(binder, target), text = bindString(binder, value)](Machine& machine) {
        const Location location = target->locate(machine);
        std::string scratch;
        store(machine, location, text->evaluate(machine, scratch));
    });
}

int dimensionSize(Machine& machine, Number value) {
    const int size = toWord(machine, value, "an array's size");
    if (size == 0) fail(ReportCode::subscriptWrong, "an array's size must be at least 1");
    return size;
}

}  // namespace

ActionPtr bindLet(Binder& binder, const Statement& statement) {
    binder.charge(cost::kLet + cost::kExpression);
    const Expression& target = statement.operands[0];
    if (target.op == syntax::Op::variable) return bindLetVariable(binder, target, statement.operands[1]);
    if (target.op == syntax::Op::element) return bindLetElement(binder, target, statement.operands[1]);
    if (target.op == syntax::Op::zeroBasedElement && target.type == syntax::Type::number)
        return microsoft::bindLetElement(binder, target, statement.operands[1]);
    return bindLetString(binder, target, statement.operands[1]);
}

ActionPtr bindDim(Binder& binder, const Statement& statement) {
    const Expression& array = statement.operands[0];
    binder.charge(cost::kDim + array.operands.size() * cost::kDimSize);
    std::vector<NumberPtr> sizeNodes;
    for (const Expression& size : array.operands) sizeNodes.push_back(bindNumber(binder, size));
    return action([slot = binder.slot(array), sizeNodes = std::move(sizeNodes)](Machine& machine) {
        // The old array is gone before the sizes are worked out, so they cannot refer to it.
        forget(machine, slot);
        std::vector<int> sizes;
        for (const NumberPtr& size : sizeNodes) sizes.push_back(dimensionSize(machine, size->evaluate(machine)));
        dimension(machine, slot, std::move(sizes));
    });
}

}  // namespace inkey::runtime
