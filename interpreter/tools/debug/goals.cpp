#include "interpreter/tools/debug/goals.hpp"

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

bool isAnywhere(const Machine& /*machine*/) { return true; }

/// It is shown every moment of the run, and so can follow the calls.
class OverCalls {
public:
    explicit OverCalls(const Machine& from) : landedAt_(from.z80.pc) {
        tracker_.note(from);
        depth_ = tracker_.calls().size();
    }

    bool operator()(const Machine& machine) {
        tracker_.note(machine);
        const runtime::Address next = machine.z80.pc;
        const bool repeats =
            machine.machineCode.isRunning() && next == landedAt_ && flowAt(machine.memory, next) == Flow::repeat;
        if (tracker_.calls().size() > depth_ || repeats || isReturningToBasic(machine)) return false;
        depth_ = tracker_.calls().size();
        landedAt_ = next;
        return true;
    }

private:
    CallTracker tracker_;
    std::size_t depth_ = 0;
    runtime::Address landedAt_;
};

Goal outOfRoutine(const Machine& from) {
    CallTracker tracker;
    tracker.note(from);
    return {.isMet = [tracker, hasLeft = false](
                         const Machine& machine) mutable { return hasLeft |= tracker.note(machine) == 0; },
            .followsCode = true};
}

Goal backToCall(const Machine& from) {
    return {.isMet =
                [from](const Machine& machine) {
                    return !machine.machineCode.isRunning() || isAtOpenCall(machine, from);
                },
            .followsCode = true};
}

Goal until(std::optional<runtime::Place> place, const Machine& from) {
    if (place)
        return {[wanted = statementAt(from, *place)](const Machine& machine) {
            return (*machine.code)[machine.next].place == wanted;
        }};
    return {[depth = from.goSubs.size(), step = currentStep(from)](const Machine& machine) {
        return machine.goSubs.size() < depth || (machine.goSubs.size() == depth && machine.next > step);
    }};
}

}  // namespace

bool Goal::landsAt(const Machine& machine) const {
    if (machine.machineCode.isRunning() && !followsCode) return false;
    return machine.goSubs.size() <= deepest.value_or(SIZE_MAX) && isMet(machine) && !isReturningToBasic(machine);
}

Goal goalOf(Motion motion, std::optional<runtime::Place> place, const Machine& from) {
    const std::size_t depth = from.goSubs.size();
    switch (motion) {
    case Motion::step:
    case Motion::back: return {isAnywhere};
    case Motion::stepInstruction:
    case Motion::backInstruction: return {.isMet = isAnywhere, .followsCode = true};
    case Motion::nextInstruction: return {.isMet = OverCalls(from), .followsCode = true};
    case Motion::next:
    case Motion::reverseNext: return {.isMet = isAnywhere, .deepest = depth};
    case Motion::finish:
    case Motion::reverseFinish:
        if (from.machineCode.isRunning()) return goesBack(motion) ? backToCall(from) : outOfRoutine(from);
        if (depth == 0) throw UserError("the program is not in a subroutine");
        return {.isMet = isAnywhere, .deepest = depth - 1};
    case Motion::until: return until(place, from);
    default: return {};
    }
}

}  // namespace inkey::debug
