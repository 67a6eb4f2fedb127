// Keys that come with the names of a web page's KeyboardEvent, as they do from inkey's pages and an editor's panel.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "screen/display/console.hpp"

namespace inkey::screen {

class WebKeys {
public:
    /// `name` is what the key means, such as "A" or "ArrowUp". `holder` stays the same when Shift changes that:
    /// it is the key's position, a finger or a gamepad's button. Gives whether the name means anything here.
    bool press(const std::string& holder, const std::string& name);
    void release(const std::string& holder);
    void releaseAll();
    void paste(std::string text);

    bool hasEvents() const { return !events_.empty(); }
    std::vector<Event> takeEvents();

private:
    struct Held {
        std::optional<Key> key;
        std::uint8_t joystick = 0;
    };

    void reportJoystick();

    std::map<std::string, Held> held_;  ///< By holder.
    std::uint8_t joystick_ = 0;
    std::vector<Event> events_;
};

}  // namespace inkey::screen
