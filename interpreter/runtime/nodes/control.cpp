// The statements that choose what runs next.
#include <fmt/format.h>

#include "interpreter/runtime/boot.hpp"
#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/integers.hpp"
#include "interpreter/runtime/nodes/operands.hpp"
#include "interpreter/runtime/nodes/statements.hpp"

namespace inkey::runtime {
namespace {

using syntax::Statement;

constexpr int kHighestJump = 61439;

Index take(Machine& machine, Jump jump) {
    machine.clock.searchLines(jump.cost);
    return jump.to;
}

bool isFixedLine(const Code& code, const syntax::Expression& line) {
    const std::int64_t number = line.value.bits();
    if (line.op == syntax::Op::lineNumber) return code.hasLine(static_cast<int>(number));
    return line.op == syntax::Op::numberLiteral && number >= 0 && number <= kHighestJump;
}

/// Calls `use` with a function object that gives the statement's Jump. A constant one is found only once.
template <typename Use>
ActionPtr withJump(Binder& binder, const Statement& statement, Use use) {
    binder.charge(cost::kJump);
    NumberPtr line = bindWholeOperand(binder, statement);
    if (!statement.operands.empty() && isFixedLine(binder.code(), statement.operands[0])) {
        const auto number = static_cast<int>(statement.operands[0].value.bits());
        return use([jump = binder.code().jumpTo(number)](Machine&) { return jump; });
    }
    return use([line = std::move(line)](Machine& machine) {
        return machine.code->jumpTo(toInteger(machine, line->evaluate(machine), 0, kHighestJump, "a line number"));
    });
}

[[noreturn]] void failTooDeep(const Machine& machine) {
    fail(ReportCode::outOfMemory,
         fmt::format("{} GO SUBs have not come to a RETURN{}", machine.goSubs.size(),
                     machine.settings.limitTo48K ? ", and memory is full (--no-48k-limit lifts the limit)" : ""));
}

/// A loop that is over before it starts goes on after the first NEXT of its variable.
Index skipLoop(Machine& machine, Slot slot) {
    const Code& code = *machine.code;
    const std::optional<Index> next = code.nextOf(slot, machine.current);
    if (!next)
        fail(ReportCode::forWithoutNext,
             fmt::format("this loop runs no times, and no NEXT {} follows it", machine.variables[slot].name));
    machine.clock.searchLines(code[*next].scanCost - code[machine.current + 1].scanCost + code[*next].returnCost);
    machine.current = *next;
    return *next + 1;
}

[[gnu::noinline]] Index nextInGeneral(Machine& machine, Variable& variable) {
    if (variable.value == kUnset) failNotFound(variable);
    if (!variable.loop.isOpen()) fail(ReportCode::nextWithoutFor, fmt::format("no FOR {} has run", variable.name));
    variable.value = operators::Add::apply(machine, variable.value, variable.loop.step);
    if (!number::bothSmall(variable.value, variable.loop.limit)) machine.clock.now += cost::kFloatingNext;
    if (variable.loop.isPassedBy(variable.value)) return machine.current + 1;
    return take(machine, {variable.loop.body, variable.loop.returnCost});
}

void pushGoSub(Machine& machine) {
    constexpr std::int64_t kRoomToSpare = 20;
    machine.goSubs.push_back(machine.current);
    if (freeBytes(machine) < kRoomToSpare || machine.goSubs.size() > kDeepestGoSub) failTooDeep(machine);
}

Index stepLoop(Machine& machine, Variable& variable) {
    const Loop& loop = variable.loop;
    const std::uint64_t value = static_cast<std::uint64_t>(variable.value.bits()) + loop.step.bits();
    if (value - loop.quickFrom >= loop.quickCount) return nextInGeneral(machine, variable);
    variable.value = Number::small(static_cast<std::int64_t>(value));
    return take(machine, {loop.body, loop.returnCost});
}

}  // namespace

ActionPtr bindIf(Binder& binder, const Statement& statement) {
    binder.charge(cost::kIf + cost::kExpression);
    const std::optional<Index> orElse = binder.code().partnerOf(binder.step());
    const auto testing = [then = binder.step() + 1,
                          otherwise =
                              orElse ? *orElse + 1 : binder.code().startOfNextLine(binder.step())](auto condition) {
        return branchingAction([=, condition = std::move(condition)](Machine& machine) {
            // A branch lets the processor run ahead, where a conditional move would make it wait for the condition.
            if (__builtin_expect_with_probability(condition(machine).isZero(), true, 0.999)) return otherwise;
            return then;
        });
    };
    const syntax::Expression& condition = unbracketed(binder, statement.operands[0]);
    return withCondition(binder, condition, testing,
                         [&] { return withScalarOrSubtree(binder, condition, testing); });
}

ActionPtr bindGoTo(Binder& binder, const Statement& statement) {
    return withJump(binder, statement, [](auto jump) {
        return branchingAction([jump = std::move(jump)](Machine& machine) { return take(machine, jump(machine)); });
    });
}

ActionPtr bindGoSub(Binder& binder, const Statement& statement) {
    binder.charge(cost::kGoSub);
    return withJump(binder, statement, [](auto jump) {
        return branchingAction([jump = std::move(jump)](Machine& machine) {
            const Jump target = jump(machine);
            pushGoSub(machine);
            return take(machine, target);
        });
    });
}

ActionPtr bindReturn(Binder& binder) {
    binder.charge(cost::kReturn);
    return branchingAction([](Machine& machine) {
        if (machine.goSubs.empty())
            fail(ReportCode::returnWithoutGoSub, "no GO SUB is waiting: has the program run on into a subroutine?");
        // A program that ends here is reported as ending at the GO SUB.
        const Index caller = machine.current = machine.goSubs.back();
        machine.goSubs.pop_back();
        return take(machine, {caller + 1, (*machine.code)[caller].returnCost});
    });
}

ActionPtr bindRun(Binder& binder, const Statement& statement) {
    binder.charge(cost::kClear);
    return withJump(binder, statement, [](auto jump) {
        return branchingAction([jump = std::move(jump)](Machine& machine) {
            const Jump target = jump(machine);
            restoreData(machine, 0);
            clear(machine, 0);
            return take(machine, target);
        });
    });
}

ActionPtr bindFor(Binder& binder, const Statement& statement) {
    binder.charge(cost::kFor);
    const auto& operands = statement.operands;
    return branchingAction([slot = binder.slot(operands[0]), first = binder.number(operands[1]),
                            limit = binder.number(operands[2]),
                            step = operands.size() > 3 ? binder.number(operands[3]) : nullptr,
                            returnCost = binder.code()[binder.step()].returnCost](Machine& machine) {
        const Number value = first->evaluate(machine);
        const Loop loop{limit->evaluate(machine), step ? step->evaluate(machine) : number::kOne,
                        machine.current + 1, returnCost};
        assignNumber(machine, slot, value);
        openLoop(machine, slot, loop);
        return loop.isPassedBy(value) ? skipLoop(machine, slot) : loop.body;
    });
}

ActionPtr bindNext(Binder& binder, const Statement& statement) {
    binder.charge(cost::kNext);
    return branchingAction([variable = Handle(binder.slot(statement.operands[0]))](Machine& machine) {
        return stepLoop(machine, machine.variables.at(variable));
    });
}

}  // namespace inkey::runtime
