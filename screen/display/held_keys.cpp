#include "screen/display/held_keys.hpp"

#include <algorithm>

namespace inkey::screen {

void HeldKeys::press(const std::string& holder, KeyDown down) {
    Held& held = held_[holder];
    down.repeat |= held.key == down.key;
    if (held.key != down.key) letGo(held);
    held.key = down.key;
    add(down);
    reportJoystick();
}

void HeldKeys::push(const std::string& holder, std::uint8_t bits) {
    held_[holder].pushes = bits;
    reportJoystick();
}

void HeldKeys::release(const std::string& holder) {
    if (const auto released = held_.extract(holder)) letGo(released.mapped());
    reportJoystick();
}

void HeldKeys::releaseAll() {
    for (auto& [holder, held] : held_) letGo(held);
    held_.clear();
    reportJoystick();
}

std::optional<Key> HeldKeys::keyOf(const std::string& holder) const {
    return isDown(holder) ? held_.at(holder).key : std::nullopt;
}

void HeldKeys::letGo(Held& held) {
    const std::optional<Key> key = std::exchange(held.key, std::nullopt);
    if (key && std::ranges::none_of(held_, [&](const auto& other) { return other.second.key == key; }))
        add(KeyUp{*key});
}

void HeldKeys::reportJoystick() {
    std::uint8_t bits = 0;
    for (const auto& [holder, held] : held_)
        bits |= held.pushes | (held.key == ' ' ? joystick::kFire : joystick::directionOf(held.key.value_or(0)));
    if (std::exchange(joystick_, bits) != bits) add(Joystick{bits});
}

}  // namespace inkey::screen
