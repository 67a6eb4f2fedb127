// FOR and NEXT, and a quicker way through a loop that only calculates.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

ActionPtr bindFor(Binder& binder, const syntax::Statement& statement);
ActionPtr bindNext(Binder& binder, const syntax::Statement& statement);

/// Whether the statement goes on to the next one, cannot tell the time, and takes not much more than its static
/// cost.
bool isCalculation(const syntax::Statement& statement);

/// Stands in for a NEXT that has only calculations between it and the FOR before `first`. It goes on to run as many
/// whole turns as surely end before the deadline, and charges for them at once. The result is the same as that of
/// single statements, but no observer sees them.
ActionPtr simpleLoop(Slot variable, Index first, Index next);

}  // namespace inkey::runtime
