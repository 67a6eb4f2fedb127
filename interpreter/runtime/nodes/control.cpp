// The statements that choose what runs next.
#include <fmt/format.h>

#include <functional>

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/executive/boot.hpp"
#include "interpreter/runtime/nodes/operands.hpp"
#include "interpreter/runtime/nodes/statements.hpp"

namespace inkey::runtime {
namespace {

using syntax::kHighestJump;
using syntax::Statement;

/// Calls `use` with a function object that gives the statement's Jump. A constant one is found only once.
template <typename Use>
ActionPtr withJump(Binder& binder, const Statement& statement, Use use) {
    binder.charge(cost::kJump);
    NumberPtr line = bindWholeOperand(binder, statement);
    if (const std::optional<Jump> fixed = fixedJump(binder.code(), statement))
        return use([jump = *fixed](Machine&) { return jump; });
    return use([line = std::move(line)](Machine& machine) {
        return machine.code->jumpTo(toInteger(machine, line->evaluate(machine), 0, kHighestJump, "a line number"));
    });
}

[[noreturn, gnu::cold]] void failTooDeep(const Machine& machine) {
    fail(ReportCode::outOfMemory,
         fmt::format("{} GO SUBs have not come to a RETURN{}", machine.goSubs.size(),
                     machine.settings.limitTo48K ? ", and memory is full (--no-48k-limit lifts the limit)" : ""));
}

[[gnu::always_inline]] inline void pushGoSub(Machine& machine) {
    constexpr std::int64_t kRoomToSpare = 20;
    machine.goSubs.push_back(machine.current);
    machine.map.errorStack.reset();  // The ROM sets ERR SP afresh whenever it moves the stack.
    if (freeBytes(machine) < kRoomToSpare || machine.goSubs.size() > kDeepestGoSub) failTooDeep(machine);
}

struct Fork {
    Index ifTrue;
    Index ifFalse;

    Index operator()(Machine& /*machine*/, bool condition) const {
        // A branch lets the processor run ahead, where a conditional move would make it wait for the condition.
        if (__builtin_expect_with_probability(condition, false, 0.999)) return ifTrue;
        return ifFalse;
    }
    Index operator()(Machine& machine, Number condition) const { return (*this)(machine, !condition.isZero()); }
};

}  // namespace

ActionPtr bindIf(Binder& binder, const Statement& statement) {
    binder.charge(cost::kIf + cost::kExpression);
    const std::optional<Index> orElse = binder.code().partnerOf(binder.step());
    const Index then = binder.step() + 1;
    const Index otherwise = orElse ? *orElse + 1 : binder.code().startOfNextLine(binder.step());
    const auto testing = [&](auto test, bool wanted) {
        return branchingAction([test = std::move(test),
                                fork = wanted ? Fork{then, otherwise} : Fork{otherwise, then}](Machine& machine) {
            return evaluateInto(machine, test, std::cref(fork));
        });
    };
    const auto testingNumber = [&](auto value) { return testing(std::move(value), true); };
    const syntax::Expression& condition = unbracketed(binder, statement.operands[0]);
    return withComparison(binder, condition, testing, [&] {
        return withLogic(binder, condition, testingNumber,
                         [&] { return withVarying(binder, condition, testingNumber); });
    });
}

std::optional<Jump> fixedJump(const Code& code, const Statement& statement) {
    if (statement.operands.empty()) return std::nullopt;
    const syntax::Expression& line = statement.operands[0];
    const std::int64_t number = line.value.bits();
    const bool isFixed = line.op == syntax::Op::lineNumber
                             ? code.outline().hasLine(static_cast<int>(number))
                             : line.op == syntax::Op::numberLiteral && number >= 0 && number <= kHighestJump;
    return isFixed ? std::optional(code.jumpTo(static_cast<int>(number))) : std::nullopt;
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
        machine.map.errorStack.reset();
        const BoundStatement& step = (*machine.code)[caller];
        return take(machine, {caller + 1, step.place.line, step.returnCost});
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

}  // namespace inkey::runtime
