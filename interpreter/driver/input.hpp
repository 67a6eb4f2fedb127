// Everything that a person can do to a running machine. A run is decided by its program, its seed and these.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::driver {

struct Input {
    enum class Kind {
        press,  ///< The key stays down until it is released.
        release,
        type,      ///< Straight to a waiting INPUT or prompt.
        joystick,  ///< `code` is the joystick's bits.
        breakKey,
    };

    Kind kind = Kind::press;
    std::uint8_t code = 0;
    /// The machine's clock when it was applied. To replay it, run until then, idling if the machine wants a key.
    runtime::Ticks at = 0;

    bool operator==(const Input&) const = default;
};

void apply(runtime::Machine& machine, const Input& input);

/// UTF-8 text as keys; the two characters \n are ENTER. Throws UserError for a character with no key.
std::deque<screen::Key> parseKeys(std::string_view text);

}  // namespace inkey::driver
