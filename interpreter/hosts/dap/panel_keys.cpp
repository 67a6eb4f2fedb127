#include "interpreter/hosts/dap/panel_keys.hpp"

#include <algorithm>
#include <utility>

#include "screen/display/characters.hpp"

namespace inkey::dap {
namespace {

std::optional<screen::Key> keyNamed(const std::string& name) {
    namespace key = screen::key;
    static const std::map<std::string, screen::Key> kKeys = {
        {"ArrowLeft", key::kLeft},  {"ArrowRight", key::kRight},    {"ArrowUp", key::kUp},
        {"ArrowDown", key::kDown},  {"Enter", key::kEnter},         {"Backspace", key::kDelete},
        {"Shift", key::kCapsShift}, {"Control", key::kSymbolShift}, {"F4", key::kCapsLock}};
    if (kKeys.contains(name)) return kKeys.at(name);
    const std::u32string characters = screen::decodeUtf8(name);
    return characters.size() == 1 ? screen::keyFor(characters[0]) : std::nullopt;
}

std::optional<screen::Event> eventNamed(const std::string& name) {
    static const std::map<std::string, screen::Event> kEvents = {{"Home", screen::EditKey::home},
                                                                 {"End", screen::EditKey::end},
                                                                 {"Delete", screen::EditKey::deleteForward},
                                                                 {"Escape", screen::Command::breakKey},
                                                                 {"F2", screen::Command::changeSpeed}};
    return kEvents.contains(name) ? std::optional(kEvents.at(name)) : std::nullopt;
}

}  // namespace

void PanelKeys::press(const std::string& position, const std::string& name) {
    if (const std::optional<screen::Event> event = eventNamed(name)) return events_.push_back(*event);
    const std::optional<screen::Key> key = keyNamed(name);
    const bool fires = name == " " || name == "Tab";
    if (!key && !fires) return;
    const bool isRepeat = held_.contains(position) && held_[position].key == key;
    if (!isRepeat) release(position);
    held_[position] = {key, fires ? screen::joystick::kFire : screen::joystick::directionOf(*key)};
    if (key) events_.emplace_back(screen::KeyDown{*key, isRepeat});
    reportJoystick();
}

void PanelKeys::release(const std::string& position) {
    const auto released = held_.extract(position);
    const std::optional<screen::Key> key = released ? released.mapped().key : std::nullopt;
    if (key && std::ranges::none_of(held_, [&](const auto& other) { return other.second.key == key; }))
        events_.emplace_back(screen::KeyUp{*key});
    reportJoystick();
}

void PanelKeys::releaseAll() {
    while (!held_.empty()) release(std::string(held_.begin()->first));
}

void PanelKeys::paste(std::string text) { events_.emplace_back(screen::Paste{std::move(text)}); }

std::vector<screen::Event> PanelKeys::takeEvents() { return std::exchange(events_, {}); }

void PanelKeys::reportJoystick() {
    std::uint8_t bits = 0;
    for (const auto& [position, held] : held_) bits |= held.joystick;
    if (std::exchange(joystick_, bits) != bits) events_.emplace_back(screen::Joystick{bits});
}

}  // namespace inkey::dap
