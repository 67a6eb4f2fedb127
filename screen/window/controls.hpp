#pragma once

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <cstdint>
#include <optional>
#include <vector>

#include "screen/display/held_keys.hpp"

namespace inkey::screen {

/// Turns what the keyboard and a gamepad do into a console's events. It needs no display.
class Controls : public HeldKeys {
public:
    using HostKey = sf::Keyboard::Key;
    /// What only the window itself can do.
    enum class Request : std::uint8_t { nothing, paste, toggleFullScreen };

    void keyDown(HostKey hostKey, bool control, bool shift);
    void keyUp(HostKey hostKey);
    void type(char32_t codePoint);
    void moveStick(sf::Joystick::Axis axis, float position);
    void setButton(unsigned button, bool isPressed);

    Request takeRequest();

private:
    /// SFML reports a key and then, apart from it, the character that it typed.
    std::optional<HostKey> typingKey_;
    Request request_ = Request::nothing;
};

}  // namespace inkey::screen
