#include "screen/window/controls.hpp"

#include <SFML/Window/Event.hpp>
#include <algorithm>
#include <utility>

namespace inkey::screen {
namespace {

using Host = sf::Keyboard;

/// Of a stick's full travel of 100.
constexpr float kDeadZone = 40;

std::optional<Key> keyWithoutText(int hostKey) {
    switch (hostKey) {
    case Host::Left: return key::kLeft;
    case Host::Right: return key::kRight;
    case Host::Up: return key::kUp;
    case Host::Down: return key::kDown;
    case Host::Enter: return key::kEnter;
    case Host::Backspace: return key::kDelete;
    case Host::LShift:
    case Host::RShift: return key::kCapsShift;
    case Host::LControl:
    case Host::RControl: return key::kSymbolShift;
    default: return std::nullopt;
    }
}

std::optional<Event> eventForHostKey(int hostKey) {
    switch (hostKey) {
    case Host::Home: return EditKey::home;
    case Host::End: return EditKey::end;
    case Host::Delete: return EditKey::deleteForward;
    case Host::Escape: return Command::breakKey;
    case Host::F2: return Command::changeSpeed;
    case Host::F12: return Command::screenshot;
    default: return std::nullopt;
    }
}

Controls::Request requestFor(const sf::Event::KeyEvent& pressed) {
    if (pressed.code == Host::F11) return Controls::Request::toggleFullScreen;
    const bool paste =
        (pressed.code == Host::V && pressed.control) || (pressed.code == Host::Insert && pressed.shift);
    return paste ? Controls::Request::paste : Controls::Request::nothing;
}

std::uint8_t steer(std::uint8_t bits, float position, std::uint8_t negative, std::uint8_t positive) {
    return (bits & ~(negative | positive)) | (position < -kDeadZone ? negative : 0) |
           (position > kDeadZone ? positive : 0);
}

}  // namespace

Controls::Request Controls::handle(const sf::Event& event) {
    Request request = Request::nothing;
    switch (event.type) {
    case sf::Event::KeyPressed: request = hostKeyDown(event); break;
    case sf::Event::KeyReleased: hostKeyUp(event.key.code); break;
    case sf::Event::TextEntered: type(event.text.unicode); break;
    case sf::Event::JoystickMoved: moveGamepad(event); break;
    case sf::Event::JoystickButtonPressed: gamepadButtons_ |= 1U << event.joystickButton.button; break;
    case sf::Event::JoystickButtonReleased: gamepadButtons_ &= ~(1U << event.joystickButton.button); break;
    case sf::Event::JoystickDisconnected:
    case sf::Event::LostFocus: releaseAll(); break;
    case sf::Event::Closed: add(Command::quit); break;
    default: break;
    }
    reportJoystick();
    return request;
}

void Controls::releaseAll() {
    while (!held_.empty()) hostKeyUp(held_.begin()->first);
    gamepadDirections_ = 0;
    gamepadButtons_ = 0;
    reportJoystick();
}

std::vector<Event> Controls::takeEvents() { return std::exchange(events_, {}); }

Controls::Request Controls::hostKeyDown(const sf::Event& event) {
    const int hostKey = event.key.code;
    const bool fresh = held_.try_emplace(hostKey).second;
    const Request request = requestFor(event.key);
    typingKey_.reset();
    if (const auto key = keyWithoutText(hostKey)) {
        press(hostKey, *key);
    } else if (const auto special = eventForHostKey(hostKey)) {
        if (fresh || std::holds_alternative<EditKey>(*special)) add(*special);
    } else if (request == Request::nothing) {
        typingKey_ = hostKey;
    }
    return fresh ? request : Request::nothing;
}

void Controls::hostKeyUp(int hostKey) {
    if (typingKey_ == hostKey) typingKey_.reset();
    const auto released = held_.extract(hostKey);
    const std::optional<Key> key = released ? released.mapped() : std::nullopt;
    if (key && !isHeld(*key)) add(KeyUp{*key});
}

void Controls::type(char32_t codePoint) {
    const std::optional<int> hostKey = std::exchange(typingKey_, std::nullopt);
    // Ctrl turns a letter into a control code, but here it is only SYMBOL SHIFT held beside the letter.
    if (codePoint < U' ' && hostKey >= Host::A && hostKey <= Host::Z) codePoint += U'a' - 1;
    const std::optional<Key> key = keyFor(codePoint);
    if (!key || *key < kFirstCharacter) return;
    if (hostKey) {
        press(*hostKey, *key);
    } else {
        // An input method composed this character, so no release will follow.
        add(KeyDown{*key});
        add(KeyUp{*key});
    }
}

void Controls::press(int hostKey, Key key) {
    const bool repeat = held_[hostKey] == key;
    if (!repeat) hostKeyUp(hostKey);  // Pressing Shift changes what a held key types.
    held_[hostKey] = key;
    add(KeyDown{key, repeat});
}

bool Controls::isHeld(Key key) const {
    return std::ranges::any_of(held_, [key](const auto& entry) { return entry.second == key; });
}

void Controls::moveGamepad(const sf::Event& event) {
    const auto [gamepad, axis, position] = event.joystickMove;
    if (axis == sf::Joystick::X || axis == sf::Joystick::PovX)
        gamepadDirections_ = steer(gamepadDirections_, position, joystick::kLeft, joystick::kRight);
    if (axis == sf::Joystick::Y || axis == sf::Joystick::PovY)
        gamepadDirections_ = steer(gamepadDirections_, position, joystick::kUp, joystick::kDown);
}

void Controls::reportJoystick() {
    std::uint8_t bits = gamepadDirections_;
    for (const auto& [hostKey, key] : held_) bits |= joystick::directionOf(key.value_or(0));
    if (gamepadButtons_ != 0 || held_.contains(Host::Space) || held_.contains(Host::Tab)) bits |= joystick::kFire;
    if (std::exchange(joystick_, bits) != bits) add(Joystick{bits});
}

}  // namespace inkey::screen
