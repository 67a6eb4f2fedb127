#include "interpreter/driver/query.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/typed_text.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/program/constants.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/nodes/planner.hpp"

namespace inkey::driver {
namespace {

using runtime::Machine;
using syntax::Expression;
using syntax::Op;

/// Microsoft's variables can be read before they are set.
bool mustExist(const Expression& part) {
    return part.op == Op::variable || part.op == Op::element || part.op == Op::stringVariable;
}

std::optional<int> addressOf(const Expression& peek) { return program::Constants().wholeValueOf(peek.operands[0]); }

/// Reading a system variable brings it up to date, and reading the keyboard's presses keys.
bool isPlainMemory(std::optional<int> address) {
    return address && (*address < runtime::sys::kKstate || *address >= runtime::kChannelsAddress);
}

/// An operation that is not listed is taken to have effects, which is slower and never wrong.
bool hasNoEffect(const Expression& part) {
    using enum Op;
    // clang-format off
    constexpr std::array kPureFunctions = {
        pi, point, attr, screen, code, len, chr, usrString, sin, cos, tan, asn, acs, atn, ln, exp, integer, sqr,
        sgn, abs, variableOrBlank, zeroBasedElement, bitAnd, bitOr, bitNot, roundedDivide, wholeDivide, modulo,
        sixteenBit, roundedPower, roundedSqr, asc, left, mid, right};
    // clang-format on
    if (part.op == peek) return isPlainMemory(addressOf(part));
    return (part.op <= stringAnd && part.op != call) || std::ranges::count(kPureFunctions, part.op) != 0;
}

/// Puts back what even a pure expression changes.
class Unnoticed {
public:
    explicit Unnoticed(Machine& machine)
        : machine_(machine),
          clock_(machine.clock),
          workspace_(machine.workspace),
          warnings_(machine.warningsGiven.size()) {}
    Unnoticed(const Unnoticed&) = delete;
    Unnoticed& operator=(const Unnoticed&) = delete;
    ~Unnoticed() {
        machine_.clock = clock_;
        machine_.workspace = workspace_;
        for (; machine_.warningsGiven.size() > warnings_; machine_.warningsGiven.pop_back())
            machine_.outputs.warnings.pop_back();
    }

private:
    Machine& machine_;
    runtime::Clock clock_;
    runtime::Workspace workspace_;
    std::size_t warnings_;
};

/// Gives every way of failing the one type that callers catch.
template <typename Work>
auto explainingFailure(Work work) {
    try {
        return work();
    } catch (const runtime::Report& report) {
        throw UserError(explain(report));
    } catch (const number::Error& error) {
        throw UserError(explain(runtime::reportOf(error)));
    } catch (const runtime::Restart&) {
        throw UserError(explain({runtime::ReportCode::invalidArgument, "USR 0 would reset the machine"}));
    }
}

/// For a copy of a machine, which may have been paused in a plan of its own.
void carryOutInTime(Machine& copy, const runtime::Plan& plan) {
    copy.evaluation = {};
    copy.deadline = copy.clock.now + Query::kLongestTime;
    const std::optional<runtime::CodeCall> call = copy.machineCode.call;
    const std::uint16_t next = copy.z80.pc;
    if (plan.carryOut(copy)) return;
    throw UserError(copy.machineCode.call != call || copy.z80.pc != next
                        ? "only the program can run machine code"
                        : "it would take a Spectrum more than an hour");
}

}  // namespace

Query::Query(Expression expression) : expression_(std::move(expression)) {
    forEachExpression(expression_, [this](const Expression& part) {
        isPure_ &= hasNoEffect(part);
        if (isPure_ && part.op == Op::peek) peeked_.push_back(addressOf(part).value_or(0));
    });
}

// A PEEK of the variables first writes them into the 64K.
bool Query::isPureIn(const Machine& machine) const {
    return isPure_ &&
           std::ranges::none_of(peeked_, [&](int address) { return runtime::isLaidOutOnDemand(machine, address); });
}

Query::Query(const Machine& machine, std::string_view typed)
    : Query(readExpression(machine.code->program(), typed)) {
    forEachExpression(expression_, [&](const Expression& part) {
        const std::string name = runtime::storedName(part);
        if (isVariable(part.op) && !machine.variables.find(name))
            throw UserError(
                fmt::format("the program has no {} {}", name.ends_with('(') ? "array" : "variable", part.text));
    });
}

void Query::bind(Machine& machine) {
    if (isBoundTo(machine)) return;
    Bound bound{
        machine.code,
        runtime::Binder(*machine.code, machine.variables, machine.current).knownNamesOnly().formula(expression_)};
    forEachExpression(expression_, [&](const Expression& part) {
        if (mustExist(part)) bound.needed.push_back(machine.variables.declare(runtime::storedName(part)));
    });
    bound_ = std::make_shared<const Bound>(std::move(bound));
}

bool Query::variablesExist(const Machine& machine) const {
    return std::ranges::all_of(bound_->needed,
                               [&](runtime::Slot slot) { return machine.variables[slot].exists(); });
}

runtime::Value Query::ask(Machine& machine) {
    return explainingFailure([&] {
        bind(machine);
        if (isPureIn(machine)) {
            const Unnoticed unnoticed(machine);
            return bound_->formula.evaluate(machine);
        }
        Machine copy = machine;
        carryOutInTime(copy, bound_->formula.plan);
        return bound_->formula.evaluate(copy);
    });
}

std::optional<runtime::Value> Query::askIfSet(Machine& machine) {
    try {
        bind(machine);
    } catch (const runtime::Report&) {
        return std::nullopt;  // This machine has yet to hear of one of the names.
    }
    return variablesExist(machine) ? std::optional(ask(machine)) : std::nullopt;
}

bool Query::isSurelyZero(Machine& machine) {
    if (!isPureIn(machine) || !isBoundTo(machine)) return false;
    if (!variablesExist(machine)) return true;
    const Unnoticed unnoticed(machine);
    try {
        return bound_->formula.number->evaluate(machine).isZero();
    } catch (...) {
        return false;  // Asking meets the error again, and reports it.
    }
}

void assign(Machine& machine, const Expression& target, const runtime::Value& value) {
    Machine changed = machine;
    explainingFailure([&] {
        if (std::holds_alternative<runtime::Number>(value) != (target.type == syntax::Type::number))
            runtime::fail(runtime::ReportCode::nonsense,
                          "a name with $ takes a string, and a name without takes a number");
        const Unnoticed unnoticed(changed);
        runtime::Binder binder(*changed.code, changed.variables, changed.current);
        const runtime::PlannedTarget planned(binder, target);
        carryOutInTime(changed, planned.plan);
        store(changed, planned.node->locate(changed), value);
    });
    changed.evaluation = machine.evaluation;
    changed.deadline = machine.deadline;
    machine = std::move(changed);
}

}  // namespace inkey::driver
