#include "screen/display/web_keys.hpp"

#include <algorithm>
#include <utility>

#include "screen/display/characters.hpp"

namespace inkey::screen {
namespace {

std::optional<Key> keyNamed(const std::string& name) {
    static const std::map<std::string, Key> kKeys = {
        {"ArrowLeft", key::kLeft},  {"ArrowRight", key::kRight},    {"ArrowUp", key::kUp},
        {"ArrowDown", key::kDown},  {"Enter", key::kEnter},         {"Backspace", key::kDelete},
        {"Shift", key::kCapsShift}, {"Control", key::kSymbolShift}, {"F4", key::kCapsLock}};
    if (kKeys.contains(name)) return kKeys.at(name);
    const std::u32string characters = decodeUtf8(name);
    return characters.size() == 1 ? keyFor(characters[0]) : std::nullopt;
}

std::optional<Event> eventNamed(const std::string& name) {
    static const std::map<std::string, Event> kEvents = {{"Home", EditKey::home},
                                                         {"End", EditKey::end},
                                                         {"Delete", EditKey::deleteForward},
                                                         {"Escape", Command::breakKey},
                                                         {"F2", Command::changeSpeed}};
    return kEvents.contains(name) ? std::optional(kEvents.at(name)) : std::nullopt;
}

}  // namespace

bool WebKeys::press(const std::string& holder, const std::string& name) {
    if (const std::optional<Event> event = eventNamed(name)) {
        events_.push_back(*event);
        return true;
    }
    const std::optional<Key> key = keyNamed(name);
    const bool fires = name == " " || name == "Tab";
    if (!key && !fires) return false;
    const bool isRepeat = held_.contains(holder) && held_[holder].key == key;
    if (!isRepeat) release(holder);
    held_[holder] = {key, fires ? joystick::kFire : joystick::directionOf(*key)};
    if (key) events_.emplace_back(KeyDown{*key, isRepeat});
    reportJoystick();
    return true;
}

void WebKeys::release(const std::string& holder) {
    const auto released = held_.extract(holder);
    const std::optional<Key> key = released ? released.mapped().key : std::nullopt;
    if (key && std::ranges::none_of(held_, [&](const auto& other) { return other.second.key == key; }))
        events_.emplace_back(KeyUp{*key});
    reportJoystick();
}

void WebKeys::releaseAll() {
    while (!held_.empty()) release(std::string(held_.begin()->first));
}

void WebKeys::paste(std::string text) { events_.emplace_back(Paste{std::move(text)}); }

std::vector<Event> WebKeys::takeEvents() { return std::exchange(events_, {}); }

void WebKeys::reportJoystick() {
    std::uint8_t bits = 0;
    for (const auto& [holder, held] : held_) bits |= held.joystick;
    if (std::exchange(joystick_, bits) != bits) events_.emplace_back(Joystick{bits});
}

}  // namespace inkey::screen
