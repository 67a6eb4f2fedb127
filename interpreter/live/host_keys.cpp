#include "interpreter/live/host_keys.hpp"

#include <utility>

#include "screen/display/characters.hpp"

namespace inkey::live {
namespace {

// A terminal's auto-repeat is slower than a burst of text, and quicker than any finger.
constexpr std::chrono::milliseconds kQuickestRepeat{10};
constexpr std::chrono::milliseconds kSlowestRepeat{60};
constexpr std::chrono::milliseconds kInventedHold{100};

}  // namespace

void HostKeys::handle(const screen::Event& event, RealTime now) {
    passTime(now);
    if (const auto* down = std::get_if<screen::KeyDown>(&event)) press(*down);
    if (const auto* up = std::get_if<screen::KeyUp>(&event)) held_.erase(up->key);
    if (const auto* pasted = std::get_if<screen::Paste>(&event)) paste(pasted->text);
    if (const auto* edit = std::get_if<screen::EditKey>(&event)) taps.push_back({.edit = *edit});
    if (const auto* stick = std::get_if<screen::Joystick>(&event))
        nudge(stick->bits & ~std::exchange(joystick_, stick->bits));
}

void HostKeys::passTime(RealTime now) {
    now_ = now;
    if (now - nudgedAt_ > kInventedHold) nudge_ = 0;
    if (!reportsReleases_ && now - lastKeyAt_ > kInventedHold) held_.clear();
    std::erase_if(taps, [this](const Tap& tap) { return tap.repeat && !holds(tap.key); });
}

bool HostKeys::isPast(const Tap& tap) const {
    return tap.pressedAt && !holds(tap.key) && now_ - *tap.pressedAt > kInventedHold;
}

std::vector<screen::Key> HostKeys::longHeld() const {
    std::vector<screen::Key> keys;
    for (const auto& [key, since] : held_)
        if (now_ - since >= kLongestTap && !screen::key::isShift(key)) keys.push_back(key);
    return keys;
}

void HostKeys::press(screen::KeyDown down) {
    if (reportsReleases_) {
        held_.try_emplace(down.key, now_);
    } else {
        down.repeat = guessRepeat(down.key);
        nudge(down.key == ' ' ? screen::joystick::kFire : screen::joystick::directionOf(down.key));
    }
    // Repeats never pile up, so that the program stops when the finger does.
    if (!screen::key::isShift(down.key) && (!down.repeat || taps.empty()))
        taps.push_back({.key = down.key, .repeat = down.repeat, .pressedAt = now_});
}

bool HostKeys::guessRepeat(screen::Key key) {
    const auto gap = now_ - std::exchange(lastKeyAt_, now_);
    if (std::exchange(lastKey_, key) != key) {
        held_.clear();
        return false;
    }
    if (gap >= kQuickestRepeat && gap <= kSlowestRepeat) held_.try_emplace(key, now_);
    // A few quick presses may only have been bunched by a network, so they count until it is clearly a hold.
    if (!holds(key) || now_ - held_[key] < kLongestTap) return false;
    while (!taps.empty() && taps.back().key == key) taps.pop_back();
    return true;
}

void HostKeys::paste(std::string_view text) {
    char32_t previous = 0;
    for (const char32_t character : screen::decodeUtf8(text))
        if (const auto key = screen::keyInText(character, std::exchange(previous, character)))
            taps.push_back({*key});
}

void HostKeys::nudge(std::uint8_t bits) {
    if (bits == 0) return;
    nudge_ = bits;
    nudgedAt_ = now_;
}

}  // namespace inkey::live
