// Kitty's keyboard protocol, by which a terminal tells of every press, repeat and release of a key.
#pragma once

#include <string_view>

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

}  // namespace inkey::screen
