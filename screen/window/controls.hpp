#pragma once

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "screen/display/console.hpp"

namespace inkey::screen {

/// Turns what the keyboard and a gamepad do into a console's events. It needs no display.
class Controls {
public:
    using HostKey = sf::Keyboard::Key;
    /// What only the window itself can do.
    enum class Request : std::uint8_t { nothing, paste, toggleFullScreen };

    void keyDown(HostKey hostKey, bool control, bool shift);
    void keyUp(HostKey hostKey);
    void type(char32_t codePoint);
    void moveStick(sf::Joystick::Axis axis, float position);
    void setButton(unsigned button, bool isDown);
    void releaseAll();
    void add(Event event) { events_.push_back(std::move(event)); }

    Request takeRequest();
    std::vector<Event> takeEvents();

private:
    void release(HostKey hostKey);
    void press(HostKey hostKey, Key key);
    bool isHeld(Key key) const;
    void reportJoystick();

    /// Every host key that is down, with the Spectrum key that it pressed, if any.
    std::map<HostKey, std::optional<Key>> held_;
    /// SFML reports a key and then, apart from it, the character that it typed.
    std::optional<HostKey> typingKey_;
    std::uint8_t gamepadDirections_ = 0;
    std::uint32_t gamepadButtons_ = 0;
    std::uint8_t joystick_ = 0;
    Request request_ = Request::nothing;
    std::vector<Event> events_;
};

}  // namespace inkey::screen
