#include "interpreter/debug/quick_test.hpp"

#include "interpreter/debug/question.hpp"
#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::debug {
namespace {

using syntax::Op;

/// Reading a system variable brings it up to date, and reading the keyboard's presses keys.
bool isPlainMemory(const syntax::Expression& address) {
    if (address.op == Op::brackets) return isPlainMemory(address.operands[0]);
    const std::int64_t value = address.value.bits();
    return address.op == Op::numberLiteral && address.value.isSmall() &&
           (value < runtime::sys::kKstate || value >= runtime::kChannelsAddress);
}

bool leavesNoTrace(const syntax::Expression& part) {
    switch (part.op) {
    case Op::peek: return isPlainMemory(part.operands[0]);
    case Op::code:
    case Op::len:
    case Op::attr:
    case Op::point:
    case Op::integer:
    case Op::abs:
    case Op::sgn:
    case Op::variableOrBlank:
    case Op::zeroBasedElement:
    case Op::bitAnd:
    case Op::bitOr:
    case Op::bitNot: return true;
    default: return part.op <= Op::stringAnd && part.op != Op::call;
    }
}

}  // namespace

std::shared_ptr<const QuickTest> QuickTest::of(const syntax::Expression& expression, runtime::Machine& machine) {
    auto test = std::make_shared<QuickTest>();
    bool isPossible = true;
    forEachExpression(expression, [&](const syntax::Expression& part) {
        isPossible &= leavesNoTrace(part);
        if (!isVariable(part)) return;
        const std::optional<runtime::Slot> slot = machine.variables.find(runtime::storedName(part));
        isPossible &= slot.has_value();
        if (slot && mustExist(part)) test->needed_.push_back(*slot);
    });
    if (!isPossible) return nullptr;
    test->node_ =
        runtime::Binder(*machine.code, machine.variables, machine.current).knownNamesOnly().number(expression);
    return test;
}

bool QuickTest::isSurelyZero(runtime::Machine& machine) const {
    for (const runtime::Slot slot : needed_)
        if (!machine.variables[slot].exists()) return true;
    const runtime::Clock clock = machine.clock;
    const runtime::Evaluation evaluation = machine.evaluation;
    const std::size_t warnings = machine.warningsGiven.size();
    bool isZero = false;
    try {
        isZero = node_->evaluate(machine).isZero();
    } catch (...) {
        isZero = false;  // The slow way meets the error again, and reports it.
    }
    machine.clock = clock;
    machine.evaluation = evaluation;
    for (; machine.warningsGiven.size() > warnings; machine.warningsGiven.pop_back())
        machine.outputs.warnings.pop_back();
    return isZero;
}

}  // namespace inkey::debug
