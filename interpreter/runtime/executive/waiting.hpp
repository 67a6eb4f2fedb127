// Passing the time while a statement waits.
#pragma once

#include <optional>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/state/observer.hpp"

namespace inkey::runtime {

/// Takes the wait one move further, perhaps to its end, or gives the reason why it cannot.
std::optional<Stop> serveWait(Machine& machine, Ticks until);

/// Presses a key at "scroll?" or "Start tape", if no person is there to.
void answerUnattended(Machine& machine);
/// Gives report D for a key that refuses.
void answerScrollPrompt(Machine& machine, screen::Key key);

}  // namespace inkey::runtime
