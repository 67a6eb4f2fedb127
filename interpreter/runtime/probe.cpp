#include "interpreter/runtime/probe.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/nodes/binder.hpp"
#include "interpreter/runtime/nodes/targets.hpp"
#include "interpreter/runtime/storage.hpp"

namespace inkey::runtime {
namespace {

using syntax::Op;

constexpr std::array kOpsWithEffects = {Op::rnd,  Op::inkey,     Op::inkeyStream, Op::in,
                                        Op::peek, Op::usr,       Op::val,         Op::valString,
                                        Op::call, Op::seededRnd, Op::typedKey};

/// Gives every way of failing the one type that callers catch.
template <typename Work>
auto throwingReports(Work work) {
    try {
        return work();
    } catch (const number::Error& error) {
        throw reportOf(error);
    } catch (const Restart&) {
        throw Report{ReportCode::invalidArgument, "USR 0 would reset the machine"};
    }
}

class TimeStandsStill {
public:
    explicit TimeStandsStill(Machine& machine)
        : machine_(machine), clock_(machine.clock), evaluation_(machine.evaluation) {}
    TimeStandsStill(const TimeStandsStill&) = delete;
    TimeStandsStill& operator=(const TimeStandsStill&) = delete;
    ~TimeStandsStill() {
        machine_.clock = clock_;
        machine_.evaluation = evaluation_;
    }

private:
    Machine& machine_;
    Clock clock_;
    Evaluation evaluation_;
};

}  // namespace

Probe::Probe(syntax::Expression expression) : expression_(std::move(expression)) {
    forEachExpression(expression_, [&](const syntax::Expression& part) {
        hasEffects_ |= std::ranges::find(kOpsWithEffects, part.op) != kOpsWithEffects.end();
    });
}

Value Probe::evaluate(Machine& machine) {
    if (boundTo_ != machine.code) {
        formula_ = Binder(*machine.code, machine.variables, machine.current).knownNamesOnly().formula(expression_);
        boundTo_ = machine.code;
    }
    if (!hasEffects_) return evaluateInPlace(machine);
    Machine copy = machine;
    return evaluateInPlace(copy);
}

Value Probe::evaluateInPlace(Machine& machine) {
    const TimeStandsStill still(machine);
    return throwingReports([&]() -> Value {
        if (formula_.number) return formula_.number->evaluate(machine);
        std::string scratch;
        return std::string(formula_.string->evaluate(machine, scratch));
    });
}

void assign(Machine& machine, const syntax::Expression& target, const Value& value) {
    if (std::holds_alternative<Number>(value) != (target.type == syntax::Type::number))
        fail(ReportCode::nonsense, "a name with $ takes a string, and a name without takes a number");
    Machine changed = machine;
    throwingReports([&] {
        const TimeStandsStill still(changed);
        Binder binder(*changed.code, changed.variables, changed.current);
        const Location location = bindTarget(binder, target)->locate(changed);
        std::visit([&](const auto& stored) { store(changed, location, stored); }, value);
    });
    machine = std::move(changed);
}

}  // namespace inkey::runtime
