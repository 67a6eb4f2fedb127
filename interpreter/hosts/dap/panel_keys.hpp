// The keys of an editor's panel, which come with the names that a web page's KeyboardEvent gives them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "screen/display/console.hpp"

namespace inkey::dap {

class PanelKeys {
public:
    /// `name` is what the key means, such as "A" or "ArrowUp". `position` stays the same when Shift changes that.
    void press(const std::string& position, const std::string& name);
    void release(const std::string& position);
    void releaseAll();
    void paste(std::string text);

    bool hasEvents() const { return !events_.empty(); }
    std::vector<screen::Event> takeEvents();

private:
    struct Held {
        std::optional<screen::Key> key;
        std::uint8_t joystick = 0;
    };

    void reportJoystick();

    std::map<std::string, Held> held_;  ///< By position.
    std::uint8_t joystick_ = 0;
    std::vector<screen::Event> events_;
};

}  // namespace inkey::dap
