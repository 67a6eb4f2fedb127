// Expressions that can pause. FN, VAL and USR may run for ever in the middle of a statement, so those calls, and
// whatever is evaluated before them, are taken out of its tree and done one at a time. planner.hpp takes them out.
#pragma once

#include <memory>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// FN and VAL inside one another.
constexpr std::size_t kDeepestEvaluation = 10'000;

class Operation {
public:
    virtual ~Operation() = default;
    /// It may set Evaluation::isPaused, if its value will have been held by the time that the plan goes on.
    virtual void run(Machine& machine) const = 0;
    /// Whether it calls out of the expression. Each call takes time, so the clock tells any two pauses apart.
    virtual bool isCall() const { return false; }
};

/// What has to be done, in order, before a statement's nodes can be evaluated. Most statements have an empty one.
class Plan {
public:
    Plan() = default;
    explicit Plan(Operations operations);

    bool isEmpty() const { return !operations_; }

    /// Begins, or goes on from a pause. Gives false if it has paused: the statement must then give awaitValue(),
    /// and come back to this call when it resumes.
    bool carryOut(Machine& machine) const { return isEmpty() || beginOrGoOn(machine); }

    /// For an operation: has this plan carried out next. Its last value becomes the operation's.
    void enter(Machine& machine) const;
    /// The same for the body of a FN.
    void enter(Machine& machine, Evaluation::Call call) const;

private:
    bool beginOrGoOn(Machine& machine) const;

    std::shared_ptr<const Operations> operations_;
};

/// Goes on with whichever plan has paused. Gives false if it pauses again.
bool goOnEvaluating(Machine& machine);

/// What an Action returns when its plan has paused. The arguments come back in the Suspension.
Index awaitValue(Machine& machine, std::size_t stage = 0);
/// The same for a value that READ or INPUT is about to store.
Index awaitValueFor(Machine& machine, std::size_t stage, const Location& target);

inline void endCall(Evaluation& evaluation) {
    evaluation.calls.pop_back();
    --evaluation.depth;
}

/// For an operation, to give its value.
void hold(Machine& machine, Value value);

inline const Value& heldValue(const Machine& machine, std::size_t number) {
    return machine.evaluation.frames.back().values[number];
}
/// For a value that is being used as an operand, which brings its strays with it.
const Value& restack(Machine& machine, std::size_t number);
inline const Value& lastHeldValue(const Machine& machine) { return machine.evaluation.frames.back().values.back(); }

}  // namespace inkey::runtime
