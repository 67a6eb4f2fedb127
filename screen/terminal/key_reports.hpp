// Kitty's keyboard protocol, by which a terminal tells of every press, repeat and release of a key.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// ESC [ CODE : SHIFTED ; MODIFIERS : ACTION ; TEXT u, in which all but the code may be left out. Arrows and
/// function keys keep their old last letters, and every terminal sends those with the same fields.
struct KeyReport {
    enum class Action { press = 1, repeat, release };

    int code = 1;
    char last = 'u';
    char32_t typed = 0;
    bool withControl = false;
    Action action = Action::press;
    /// Only a terminal that reports releases would have sent it.
    bool provesReleases = false;
};

/// `body` is what follows ESC [ or ESC O.
KeyReport readKeyReport(std::string_view body);

/// Pairs each release with its press, and works the joystick from the arrows and Space.
class HeldKeys {
public:
    void press(const KeyReport& report, Key key, std::vector<Event>& events);
    void release(const KeyReport& report, std::vector<Event>& events);
    /// For when the terminal has lost the keyboard, and so will never see the releases.
    void releaseAll(std::vector<Event>& events);

private:
    void moveJoystick(std::vector<Event>& events);

    /// What each key typed as it went down: Shift may have changed by the time that it comes up.
    std::map<std::pair<int, char>, Key> held_;
    std::uint8_t joystick_ = 0;
};

}  // namespace inkey::screen
