// How a host presses keys: at once, or through the key script.
#pragma once

#include <deque>
#include <vector>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// A key stays down until it is released, and a press always counts as a new one.
void pressKey(Machine& machine, screen::Key key);
void releaseKey(Machine& machine, screen::Key key);
/// Hands a key straight to a waiting INPUT, prompt or PAUSE. INKEY$ and IN never see it.
void typeKey(Machine& machine, screen::Key key);

/// The keys that have been pressed and not released. A scripted key comes up by itself, and is not among them.
std::vector<screen::Key> heldKeys(const Machine& machine);

/// Whether the machine is in a statement that only a key can end.
bool awaitsKey(const Machine& machine);

/// Adds to the key script. Each of its keys goes down when the program has looked for one for seven frames, and
/// stays down for five, so a script does not depend on how long the program thinks.
void addScriptedKeys(Machine& machine, const std::deque<screen::Key>& keys);
/// Those that have yet to go down.
const std::deque<screen::Key>& scriptedKeys(const Machine& machine);
std::deque<screen::Key> takeScriptedKeys(Machine& machine);

enum class KeyNeed {
    none,  ///< The last scripted key is still down.
    soon,
    now,  ///< A scripted key would go down at the next look.
};

/// For a host that adds keys one at a time, and has just seen the program poll. The looking counts towards the next
/// key's wait, so the key comes when it would have if it had been in the script all along.
KeyNeed notePoll(Machine& machine);

}  // namespace inkey::runtime
