#include "screen/window/controls.hpp"

#include <algorithm>
#include <utility>

namespace inkey::screen {
namespace {

using Host = Controls::HostKey;

/// Of a stick's full travel of 100.
constexpr float kDeadZone = 40;

std::optional<Key> keyWithoutText(Host hostKey) {
    switch (hostKey) {
    case Host::Left: return key::kLeft;
    case Host::Right: return key::kRight;
    case Host::Up: return key::kUp;
    case Host::Down: return key::kDown;
    case Host::Enter: return key::kEnter;
    case Host::Backspace: return key::kDelete;
    case Host::F4: return key::kCapsLock;
    case Host::LShift:
    case Host::RShift: return key::kCapsShift;
    case Host::LControl:
    case Host::RControl: return key::kSymbolShift;
    default: return std::nullopt;
    }
}

std::optional<Event> eventForHostKey(Host hostKey) {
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

Controls::Request requestFor(Host hostKey, bool control, bool shift) {
    if (hostKey == Host::F11) return Controls::Request::toggleFullScreen;
    const bool paste = (hostKey == Host::V && control) || (hostKey == Host::Insert && shift);
    return paste ? Controls::Request::paste : Controls::Request::nothing;
}

std::uint8_t steer(std::uint8_t bits, float position, std::uint8_t negative, std::uint8_t positive) {
    return (bits & ~(negative | positive)) | (position < -kDeadZone ? negative : 0) |
           (position > kDeadZone ? positive : 0);
}

}  // namespace

void Controls::releaseAll() {
    while (!held_.empty()) release(held_.begin()->first);
    gamepadDirections_ = 0;
    gamepadButtons_ = 0;
    reportJoystick();
}

Controls::Request Controls::takeRequest() { return std::exchange(request_, Request::nothing); }

std::vector<Event> Controls::takeEvents() { return std::exchange(events_, {}); }

void Controls::keyDown(HostKey hostKey, bool control, bool shift) {
    const bool fresh = held_.try_emplace(hostKey).second;
    const Request request = requestFor(hostKey, control, shift);
    typingKey_.reset();
    if (const auto key = keyWithoutText(hostKey)) {
        press(hostKey, *key);
    } else if (const auto special = eventForHostKey(hostKey)) {
        if (fresh || std::holds_alternative<EditKey>(*special)) add(*special);
    } else if (request == Request::nothing) {
        typingKey_ = hostKey;
    }
    if (fresh) request_ = request;
    reportJoystick();
}

void Controls::keyUp(HostKey hostKey) {
    release(hostKey);
    reportJoystick();
}

void Controls::release(HostKey hostKey) {
    if (typingKey_ == hostKey) typingKey_.reset();
    const auto released = held_.extract(hostKey);
    const std::optional<Key> key = released ? released.mapped() : std::nullopt;
    if (key && !isHeld(*key)) add(KeyUp{*key});
}

void Controls::type(char32_t codePoint) {
    const std::optional<HostKey> hostKey = std::exchange(typingKey_, std::nullopt);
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

void Controls::press(HostKey hostKey, Key key) {
    const bool repeat = held_[hostKey] == key;
    if (!repeat) release(hostKey);  // Pressing Shift changes what a held key types.
    held_[hostKey] = key;
    add(KeyDown{key, repeat});
}

bool Controls::isHeld(Key key) const {
    return std::ranges::any_of(held_, [key](const auto& entry) { return entry.second == key; });
}

void Controls::moveStick(sf::Joystick::Axis axis, float position) {
    using Axis = sf::Joystick::Axis;
    if (axis == Axis::X || axis == Axis::PovX)
        gamepadDirections_ = steer(gamepadDirections_, position, joystick::kLeft, joystick::kRight);
    if (axis == Axis::Y || axis == Axis::PovY)
        gamepadDirections_ = steer(gamepadDirections_, position, joystick::kUp, joystick::kDown);
    reportJoystick();
}

void Controls::setButton(unsigned button, bool isDown) {
    gamepadButtons_ = isDown ? gamepadButtons_ | 1U << button : gamepadButtons_ & ~(1U << button);
    reportJoystick();
}

void Controls::reportJoystick() {
    std::uint8_t bits = gamepadDirections_;
    for (const auto& [hostKey, key] : held_) bits |= joystick::directionOf(key.value_or(0));
    if (gamepadButtons_ != 0 || held_.contains(Host::Space) || held_.contains(Host::Tab)) bits |= joystick::kFire;
    if (std::exchange(joystick_, bits) != bits) add(Joystick{bits});
}

}  // namespace inkey::screen
