#include "interpreter/runtime/basic/plan.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/free_memory.hpp"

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
    restack(machine, frame.values.size() - 1);
    Value result = std::move(frame.values.back());
    evaluation.bytes = frame.bytesBefore;
    if (frame.endsCall) endCall(evaluation);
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
        evaluation.calls.clear();
        evaluation.definitions.clear();
        evaluation.depth = evaluation.bytes = 0;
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
    evaluation.calls.push_back(call);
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
        frame.strayHeight = strayHeight(machine);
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
    Evaluation::Frame& frame = machine.evaluation.frames.back();
    if (strayHeight(machine) != frame.strayHeight)
        for (Stray& stray : takeStrays(machine, frame.strayHeight))
            frame.strays.emplace_back(frame.values.size(), std::move(stray));
    frame.values.push_back(std::move(value));
}

const Value& restack(Machine& machine, std::size_t number) {
    for (const auto& [leftBy, stray] : machine.evaluation.frames.back().strays)
        if (leftBy == number) leaveStray(machine, stray);
    return heldValue(machine, number);
}

}  // namespace inkey::runtime
