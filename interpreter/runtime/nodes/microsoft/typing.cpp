#include "interpreter/runtime/nodes/microsoft/typing.hpp"

#include <algorithm>

#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime::microsoft {
namespace {

// Whoever types has seen the screen.
std::optional<screen::Key> nextTypedKey(Machine& machine) {
    Teletype& teletype = machine.teletype;
    collectKey(machine);
    if (teletype.typedAhead.empty()) return std::nullopt;
    const auto key = static_cast<screen::Key>(teletype.typedAhead.front());
    teletype.typedAhead.erase(0, 1);
    teletype.fruitlessPolls.clear();
    teletype.unreadRows = 0;
    return key;
}

}  // namespace

void collectKey(Machine& machine) {
    const std::optional<screen::Key> key = takeKey(machine);
    if (key == screen::key::kCapsLock)
        machine.memory.set(flag::kCapsLock, !machine.memory.is(flag::kCapsLock));
    else if (key && machine.teletype.typedAhead.size() < kLongestAnswer)
        machine.teletype.typedAhead += static_cast<char>(*key);
}

// A loop that drains the keyboard stops at its first empty look. So only a statement that looks again counts as
// waiting for a key, and only such a one is seen by the key script.
std::string pollTypedKey(Machine& machine) {
    if (const std::optional<screen::Key> key = nextTypedKey(machine)) return {static_cast<char>(*key)};
    std::vector<Index>& polls = machine.teletype.fruitlessPolls;
    if (std::ranges::find(polls, machine.current) == polls.end()) {
        polls.push_back(machine.current);
    } else {
        poll(machine);
        machine.teletype.unreadRows = 0;
    }
    return {};
}

bool takeTypedKeys(Machine& machine, std::string& keys, std::size_t count) {
    while (keys.size() < count) {
        const std::optional<screen::Key> key = nextTypedKey(machine);
        if (!key) return false;
        keys += static_cast<char>(*key);
    }
    return true;
}

bool typeInto(Machine& machine, std::string& answer) {
    while (const std::optional<screen::Key> key = nextTypedKey(machine)) {
        if (*key == screen::key::kEnter) return true;
        if (*key == screen::key::kDelete && !answer.empty()) answer.pop_back();
        if (*key == screen::key::kEdit) answer.clear();
        if (*key >= ' ' && !syntax::isKeyword(*key) && answer.size() < kLongestAnswer)
            answer += static_cast<char>(*key);
    }
    return false;
}

}  // namespace inkey::runtime::microsoft
