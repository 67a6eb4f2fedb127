#include "interpreter/runtime/nodes/plan.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/free_memory.hpp"
#include "interpreter/runtime/waiting.hpp"

namespace inkey::runtime {
namespace {

/// A shorter calculation is never seen half done, so a time limit or a snapshot falls between two statements.
constexpr Ticks kLongestUnbroken = 10 * kTicksPerSecond;

[[noreturn]] void failNestedTooDeep() {
    fail(ReportCode::outOfMemory, "FN or VAL is nested too deep: does a function call itself for ever?");
}

void countMemory(Evaluation& evaluation, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    evaluation.bytes += sizeof value + (text ? text->size() : 0);
    if (evaluation.bytes > kLargeMemory) failNestedTooDeep();
}

void leaveFrame(Machine& machine) {
    Evaluation& evaluation = machine.evaluation;
    Evaluation::Frame& frame = evaluation.frames.back();
    Value result = std::move(frame.values.back());
    evaluation.bytes = frame.bytesBefore;
    if (frame.endsCall) evaluation.calls.pop_back();
    evaluation.frames.pop_back();
    hold(machine, std::move(result));
}

}  // namespace

Plan::Plan(Operations operations)
    : operations_(operations.empty() ? nullptr : std::make_shared<const Operations>(std::move(operations))) {}

bool Plan::beginOrGoOn(Machine& machine) const {
    Evaluation& evaluation = machine.evaluation;
    if (!evaluation.isPaused) {
        evaluation.frames.clear();
        evaluation.bytes = 0;
        evaluation.unreadFrom = 0;
        evaluation.mayPauseFrom = machine.clock.now + kLongestUnbroken;
        enter(machine);
    }
    return goOnEvaluating(machine);
}

void Plan::enter(Machine& machine) const {
    Evaluation& evaluation = machine.evaluation;
    if (evaluation.frames.size() > kDeepestEvaluation) failNestedTooDeep();
    evaluation.frames.push_back({.operations = operations_, .bytesBefore = evaluation.bytes});
}

void Plan::enter(Machine& machine, Evaluation::Call call) const {
    Evaluation& evaluation = machine.evaluation;
    enter(machine);
    evaluation.frames.back().endsCall = true;
    for (const Value& argument : call.arguments) countMemory(evaluation, argument);
    evaluation.calls.push_back(std::move(call));
}

bool goOnEvaluating(Machine& machine) {
    Evaluation& evaluation = machine.evaluation;
    evaluation.isPaused = false;
    for (;;) {
        Evaluation::Frame& frame = evaluation.frames.back();
        if (frame.next == frame.operations->size()) {
            if (evaluation.frames.size() == 1) return true;
            leaveFrame(machine);
            continue;
        }
        const Operation& operation = *(*frame.operations)[frame.next];
        if (machine.clock.now >= std::max(machine.deadline, evaluation.mayPauseFrom) && operation.isCall()) {
            evaluation.isPaused = true;
            return false;
        }
        ++frame.next;
        operation.run(machine);
        if (evaluation.isPaused) return false;
    }
}

Index awaitValue(Machine& machine, std::size_t stage) {
    return suspend(machine, {.wait = Suspension::Wait::expression, .stage = stage});
}

Index awaitValueFor(Machine& machine, std::size_t stage, const Location& target) {
    return suspend(machine,
                   {.wait = Suspension::Wait::expression, .isInValue = true, .stage = stage, .target = target});
}

void hold(Machine& machine, Value value) {
    countMemory(machine.evaluation, value);
    machine.evaluation.frames.back().values.push_back(std::move(value));
}

}  // namespace inkey::runtime
