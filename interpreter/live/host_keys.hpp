// What a person's hands are doing, in real time. It fills in the releases and the joystick that a terminal lacks.
#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <optional>

#include "screen/display/console.hpp"

namespace inkey::live {

using RealTime = std::chrono::steady_clock::time_point;

struct Tap {
    screen::Key key = 0;
    bool repeat = false;  ///< It stands for a key that is being held.
    std::optional<screen::EditKey> edit;
    std::optional<RealTime> pressedAt;  ///< None if no finger made it, as in a paste.
};

class HostKeys {
public:
    /// A key that is down for this long is being held, not tapped.
    static constexpr std::chrono::milliseconds kLongestTap{250};

    explicit HostKeys(bool consoleReportsReleases) : reportsReleases_(consoleReportsReleases) {}

    void setReportsReleases(bool reports) { reportsReleases_ = reports; }
    void handle(const screen::Event& event, RealTime now);
    void passTime(RealTime now);

    bool holds(screen::Key key) const { return held_.contains(key); }
    /// Whether a finger made it, and has been and gone.
    bool isPast(const Tap& tap) const;
    /// The keys that have been down for longer than a tap.
    std::vector<screen::Key> longHeld() const;
    std::uint8_t joystick() const { return joystick_ | nudge_; }

    /// Oldest first. Whoever uses one removes it.
    std::deque<Tap> taps;

private:
    void press(screen::KeyDown down);
    bool guessRepeat(screen::Key key);
    void paste(std::string_view text);
    void nudge(std::uint8_t bits);

    bool reportsReleases_;
    RealTime now_;
    std::map<screen::Key, RealTime> held_;
    screen::Key lastKey_ = 0;
    RealTime lastKeyAt_;
    std::uint8_t joystick_ = 0;
    /// The shortest push of the joystick lasts long enough for a BASIC loop to see it.
    std::uint8_t nudge_ = 0;
    RealTime nudgedAt_;
};

}  // namespace inkey::live
