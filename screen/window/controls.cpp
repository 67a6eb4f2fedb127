#include "screen/window/controls.hpp"

#include <utility>

#include "screen/window/drivers.hpp"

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

std::string holderOf(Host hostKey) { return std::to_string(static_cast<int>(hostKey)); }

std::uint8_t steer(float position, std::uint8_t negative, std::uint8_t positive) {
    return position < -kDeadZone ? negative : position > kDeadZone ? positive : 0;
}

}  // namespace

Controls::Request Controls::takeRequest() { return std::exchange(request_, Request::nothing); }

void Controls::keyDown(HostKey hostKey, bool control, bool shift) {
    const bool fresh = !isDown(holderOf(hostKey));
    push(holderOf(hostKey), hostKey == Host::Space || hostKey == Host::Tab ? joystick::kFire : 0);
    const Request request = requestFor(hostKey, control, shift);
    typingKey_.reset();
    if (const auto key = keyWithoutText(hostKey)) {
        press(holderOf(hostKey), {*key});
    } else if (const auto special = eventForHostKey(hostKey)) {
        if (fresh || std::holds_alternative<EditKey>(*special)) add(*special);
    } else if (request == Request::nothing) {
        typingKey_ = hostKey;
    }
    if (fresh) request_ = request;
}

void Controls::keyUp(HostKey hostKey) { release(holderOf(hostKey)); }

void Controls::type(char32_t codePoint) {
    const std::optional<HostKey> hostKey = std::exchange(typingKey_, std::nullopt);
    // Ctrl turns a letter into a control code, but here it is only SYMBOL SHIFT held beside the letter.
    if (codePoint < U' ' && hostKey >= Host::A && hostKey <= Host::Z) codePoint += U'a' - 1;
    const std::optional<Key> key = keyFor(codePoint);
    if (!key || *key < kFirstCharacter) return;
    if (hostKey && isDown(holderOf(*hostKey))) {
        press(holderOf(*hostKey), {*key});
    } else {
        // An input method composed this character, so no release will follow.
        add(KeyDown{*key});
        add(KeyUp{*key});
    }
}

void Controls::moveStick(sf::Joystick::Axis axis, float position) {
    using Axis = sf::Joystick::Axis;
    if (axis == Axis::PovY && padCountsUpwards()) position = -position;
    if (axis == Axis::X || axis == Axis::PovX) push("across", steer(position, joystick::kLeft, joystick::kRight));
    if (axis == Axis::Y || axis == Axis::PovY) push("down", steer(position, joystick::kUp, joystick::kDown));
}

void Controls::setButton(unsigned button, bool isPressed) {
    push("button " + std::to_string(button), isPressed ? joystick::kFire : 0);
}

}  // namespace inkey::screen
