// The keys that are down, and the events that come of them, for every console that is told of releases.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// A holder is a key's position, a finger or a part of a gamepad, and stays the same when Shift changes what it
/// types. A key is down while anything holds it. The arrows and Space also work the joystick.
class HeldKeys {
public:
    /// It is a repeat if the holder has this key already. Any other that it has comes up.
    void press(const std::string& holder, KeyDown down);
    /// The holder works these bits of the joystick too.
    void push(const std::string& holder, std::uint8_t bits);
    void release(const std::string& holder);
    void releaseAll();

    bool isDown(const std::string& holder) const { return held_.contains(holder); }
    std::optional<Key> keyOf(const std::string& holder) const;

    void add(Event event) { events_.push_back(std::move(event)); }
    bool hasEvents() const { return !events_.empty(); }
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

private:
    struct Held {
        std::optional<Key> key;
        std::uint8_t pushes = 0;
    };

    void letGo(Held& held);
    void reportJoystick();

    std::map<std::string, Held> held_;
    std::uint8_t joystick_ = 0;
    std::vector<Event> events_;
};

}  // namespace inkey::screen
