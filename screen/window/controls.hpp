#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "screen/display/console.hpp"

namespace sf {
class Event;
}

namespace inkey::screen {

/// Turns SFML's keyboard and gamepad events into a console's. It needs no display.
class Controls {
public:
    /// What only the window itself can do.
    enum class Request : std::uint8_t { nothing, paste, toggleFullScreen };

    Request handle(const sf::Event& event);
    void add(Event event) { events_.push_back(std::move(event)); }
    void releaseAll();
    std::vector<Event> takeEvents();

private:
    Request hostKeyDown(const sf::Event& event);
    void hostKeyUp(int hostKey);
    void type(char32_t codePoint);
    void press(int hostKey, Key key);
    bool isHeld(Key key) const;
    void moveGamepad(const sf::Event& event);
    void reportJoystick();

    /// Every host key that is down, by SFML's code, with the Spectrum key that it pressed, if any.
    std::map<int, std::optional<Key>> held_;
    /// SFML reports a key and then, apart from it, the character that it typed.
    std::optional<int> typingKey_;
    std::uint8_t gamepadDirections_ = 0;
    std::uint32_t gamepadButtons_ = 0;
    std::uint8_t joystick_ = 0;
    std::vector<Event> events_;
};

}  // namespace inkey::screen
