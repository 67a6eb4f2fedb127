#include "interpreter/runtime/nodes/loops.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "interpreter/runtime/basic/operators.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/leaves.hpp"
#include "interpreter/runtime/nodes/stacking.hpp"

namespace inkey::runtime {
namespace {

/// What its values can make of a calculation's static cost. INT of a negative fraction is the worst.
constexpr Ticks kSlowestCalculation = 4;
static_assert(cost::kInt + cost::kNegativeFloatingInt <= kSlowestCalculation * cost::kInt);

/// A loop that is over before it starts goes on after the first NEXT of its variable.
[[gnu::noinline]] Index skipLoop(Machine& machine, Slot slot) {
    const Code& code = *machine.code;
    const std::optional<Index> next = code.firstNextOf(machine.current);
    if (!next)
        fail(ReportCode::forWithoutNext,
             fmt::format("this loop runs no times, and no NEXT {} follows it", machine.variables[slot].name));
    const BoundStatement& found = code[*next];
    searchFor(machine, found.place.line, found.scanCost - code[machine.current + 1].scanCost + found.returnCost);
    machine.current = *next;
    return *next + 1;
}

[[noreturn, gnu::cold]] void failNextWithoutFor(const Variable& variable) {
    fail(ReportCode::nextWithoutFor, fmt::format("no FOR {} has run", variable.name));
}

[[gnu::noinline]] Index countInGeneral(Machine& machine, Variable& variable) {
    const Loop& loop = variable.loop;
    if (variable.value == kUnset) failNotFound(variable);
    if (!loop.isOpen()) failNextWithoutFor(variable);
    variable.value = operators::Add::apply(machine, variable.value, loop.step);
    if (!number::bothSmall(variable.value, loop.limit)) machine.clock.now += cost::kFloatingNext;
    if (loop.isPassedBy(variable.value)) return machine.current + 1;
    return goRound(machine, loop);
}

/// For a turn that is not quick, which is most often the last.
[[gnu::always_inline]] inline Index countSlowly(Machine& machine, Variable& variable) {
    const auto sum =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(variable.value.bits()) + variable.loop.step.bits());
    if (variable.loop.quickCount == 0 || !Number::fitsSmall(sum)) return countInGeneral(machine, variable);
    variable.value = Number::small(sum);
    return machine.current + 1;
}

class SimpleLoop final : public Action {
public:
    SimpleLoop(Slot variable, Index first, Index next) : handle_(variable), first_(first), next_(next) {}

    Index run(Machine& machine, Index step) const override {
        Variable& variable = machine.variables.at(handle_);
        if (!countQuickly(machine, variable, step)) return countSlowly(machine, variable);
        const Index body = goRound(machine, variable.loop);
        return body == first_ ? runTurns(machine, variable) : body;
    }

private:
    [[gnu::noinline]] Index runTurns(Machine& machine, Variable& variable) const {
        const std::uint32_t* const costs = machine.statementCosts.data();
        Ticks passCost = 0;
        for (std::size_t step = first_; step <= next_; ++step) {
            if (costs[step] == 0) return first_;
            passCost += costs[step];
        }
        if (machine.clock.now >= machine.deadline) return first_;
        const Ticks turnCost = passCost + variable.loop.returnCost;
        const std::uint64_t mostTurns = (machine.deadline - machine.clock.now) / (kSlowestCalculation * turnCost);

        std::uint64_t turnsLeft = mostTurns;
        const auto charge = [&](Ticks costMore, Index statementsMore) __attribute__((always_inline)) {
            const std::uint64_t turns = mostTurns - turnsLeft;
            machine.clock.now += turns * turnCost + costMore;
            machine.clock.searchingLines += turns * variable.loop.returnCost;
            machine.statements += turns * (next_ - first_ + 1) + statementsMore;
        };
        const Action* const* const steps = machine.code->quickActions().data();
        bool isQuick = next_ - first_ != 1 || !steps[first_]->repeat(machine, variable, turnsLeft);
        try {
            while (isQuick && turnsLeft > 0) {
                for (Index step = first_; step != next_; ++step) steps[step]->run(machine, machine.current = step);
                isQuick = countQuickly(machine, variable, next_);
                turnsLeft -= static_cast<int>(isQuick);
            }
        } catch (...) {
            charge(std::accumulate(costs + first_, costs + machine.current + 1, Ticks{0}),
                   machine.current + 1 - first_);
            throw;
        }
        machine.current = next_;
        charge(isQuick ? 0 : passCost, isQuick ? 0 : next_ - first_ + 1);
        return isQuick ? first_ : countSlowly(machine, variable);
    }

    Handle handle_;
    Index first_;
    Index next_;
};

}  // namespace

ActionPtr bindFor(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kFor);
    const auto& operands = statement.operands;
    const Slot slot = binder.slot(operands[0]);
    const BoundStatement& head = binder.code()[binder.step()];
    const auto opening = [&](auto evaluate) {
        return branchingAction([slot, evaluate = std::move(evaluate), line = head.place.line,
                                returnCost = head.returnCost](Machine& machine) {
            const auto [value, limit, step] = evaluate(machine);
            const Loop loop{limit, step, machine.current + 1, line, returnCost};
            assignNumber(machine, slot, value);
            openLoop(machine, slot, loop);
            return loop.isPassedBy(value) ? skipLoop(machine, slot) : loop.body;
        });
    };
    const bool hasStep = operands.size() > 3;
    std::array nodes{binder.number(operands[1]), binder.number(operands[2]),
                     hasStep ? binder.number(operands[3]) : numberNode(Constant{number::kOne})};
    const auto isLiteral = [](const syntax::Expression& part) { return part.op == syntax::Op::numberLiteral; };
    if (!std::all_of(operands.begin() + 1, operands.end(), isLiteral))
        return opening([nodes = std::move(nodes)](Machine& machine) { return evaluateStacked(machine, nodes); });
    const std::array values{operands[1].value, operands[2].value, hasStep ? operands[3].value : number::kOne};
    return opening([values](Machine&) { return values; });
}

ActionPtr bindNext(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kNext);
    return branchingAction([handle = Handle(binder.slot(statement.operands[0]))](Machine& machine) {
        Variable& variable = machine.variables.at(handle);
        return countQuickly(machine, variable, machine.current) ? goRound(machine, variable.loop)
                                                                : countSlowly(machine, variable);
    });
}

bool isCalculation(const syntax::Statement& statement) {
    using enum syntax::Op;
    constexpr std::array kParts = {numberLiteral, variable,    element,        brackets,   negate,    add,
                                   subtract,      multiply,    divide,         equal,      notEqual,  less,
                                   greater,       lessOrEqual, greaterOrEqual, logicalAnd, logicalOr, logicalNot,
                                   abs,           sgn,         integer,        rnd};
    const auto isOther = [&](const syntax::Expression& part) { return std::ranges::count(kParts, part.op) == 0; };
    return statement.command == syntax::Command::rem ||
           (statement.command == syntax::Command::let && !hasPart(statement, isOther));
}

ActionPtr simpleLoop(Slot variable, Index first, Index next) {
    return std::make_unique<SimpleLoop>(variable, first, next);
}

}  // namespace inkey::runtime
