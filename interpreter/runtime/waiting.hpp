// Passing the time while a statement waits.
#pragma once

#include <optional>

#include "interpreter/runtime/run.hpp"

namespace inkey::runtime {

/// Makes the running statement wait, and gives what its Action must return.
Index suspend(Machine& machine, Suspension suspension);

/// Takes the wait one move further, perhaps to its end, or gives the reason why it cannot.
std::optional<Stop> serveWait(Machine& machine, Ticks until);

/// Gives report D for a key that refuses.
void answerScrollPrompt(Machine& machine, screen::Key key);

}  // namespace inkey::runtime
