#include "interpreter/runtime/keyboard/key_script.hpp"

#include <utility>

#include "interpreter/runtime/keyboard/keyboard.hpp"

namespace inkey::runtime {
namespace {

constexpr Ticks kLookBeforePress = 7 * kTicksPerFrame;
constexpr Ticks kScriptedHold = 5 * kTicksPerFrame;

}  // namespace

KeyNeed notePoll(Machine& machine) {
    Keyboard& keyboard = machine.keyboard;
    if (keyboard.releaseAt) return KeyNeed::none;
    if (!keyboard.lookingSince) keyboard.lookingSince = machine.clock.now;
    return machine.clock.now - *keyboard.lookingSince < kLookBeforePress ? KeyNeed::soon : KeyNeed::now;
}

void look(Machine& machine) {
    catchUp(machine);
    Keyboard& keyboard = machine.keyboard;
    if (keyboard.script.empty() || notePoll(machine) != KeyNeed::now) return;
    machine.keys.down.push_back(keyboard.scriptedKey = keyboard.script.front());
    keyboard.script.pop_front();
    keyboard.releaseAt = machine.clock.now + kScriptedHold;
}

void releaseScriptedKey(Machine& machine, Ticks now) {
    Keyboard& keyboard = machine.keyboard;
    if (!keyboard.releaseAt || now < *keyboard.releaseAt) return;
    std::erase(machine.keys.down, keyboard.scriptedKey);
    keyboard.releaseAt = keyboard.lookingSince = std::nullopt;
}

void addScriptedKeys(Machine& machine, const std::deque<screen::Key>& keys) {
    machine.keyboard.script.insert(machine.keyboard.script.end(), keys.begin(), keys.end());
}

const std::deque<screen::Key>& scriptedKeys(const Machine& machine) { return machine.keyboard.script; }

std::deque<screen::Key> takeScriptedKeys(Machine& machine) { return std::exchange(machine.keyboard.script, {}); }

std::vector<screen::Key> heldKeys(const Machine& machine) {
    std::vector<screen::Key> keys = machine.keys.down;
    if (machine.keyboard.releaseAt) std::erase(keys, machine.keyboard.scriptedKey);
    return keys;
}

}  // namespace inkey::runtime
