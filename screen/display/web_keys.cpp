#include "screen/display/web_keys.hpp"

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
    const std::optional<Event> event = eventNamed(name);
    const std::optional<Key> key = keyNamed(name);
    if (event) held.add(*event);
    if (key) held.press(holder, {*key});
    if (name == "Tab") held.push(holder, joystick::kFire);
    return event || key || name == "Tab";
}

}  // namespace inkey::screen
