// From fingers to the machine's keyboard. Spectrum time may race far ahead of a finger, so a tap waits until the
// program looks, and comes up again before the program can count it twice. At real speed it does not wait.
#pragma once

#include <functional>
#include <map>

#include "interpreter/driver/driver.hpp"
#include "interpreter/live/host_keys.hpp"
#include "interpreter/live/slice_sampler.hpp"

namespace inkey::live {

class LiveKeys {
public:
    struct Manner {
        bool isActionGame = false;
        bool keepsTime = true;  ///< Polling runs in real time, so a key may stay down as long as its finger.
        bool isReal = false;  ///< So does everything else, and a tap that the program does not look for is missed.
    };

    LiveKeys(driver::Driver& driver, HostKeys& hostKeys)
        : driver_(driver), machine_(driver.machine()), hostKeys_(hostKeys) {}

    /// Presses and releases what is due before a slice, and gives the time to run to. That is `until`, unless one
    /// tap would be read twice by then.
    runtime::Ticks feed(runtime::Ticks until, const Manner& manner);
    void note(const Slice& slice);
    void releaseAll();

    /// Whether a tap is down or waiting its turn.
    bool hasTap() const;

private:
    struct Down {
        screen::Key key = 0;
        bool staysDown = false;  ///< For as long as its finger does.
        bool inGame = false;
        bool mayBeMissed = false;
        runtime::Ticks since = 0;
        std::optional<runtime::Ticks> lastSeen;
        bool wasAnswered = false;
        bool mayBeScanned = false;
        std::map<runtime::Index, runtime::Ticks> readers;  ///< The statements that have read it, and when.
    };

    bool isSteady(const Down& down) const { return down.staysDown && hostKeys_.holds(down.key); }
    bool isOver(const Down& down) const;
    bool isWanted(const Manner& manner) const;
    void followHostKeys();
    void dropMissedTaps();
    void pressNext(const Manner& manner);
    void type(screen::Key key);
    void pressHeld();
    void press(Down down);
    void releaseIf(const std::function<bool(Down&)>& condition);
    std::optional<runtime::Ticks> secondReading(Down& down, runtime::Ticks until) const;

    driver::Driver& driver_;
    const runtime::Machine& machine_;
    HostKeys& hostKeys_;
    std::vector<Down> down_;
    /// How long the program has been polling and finding no key.
    std::optional<runtime::Ticks> lookingFor_;
    bool polled_ = false;
    bool wasLooking_ = false;  ///< It polled or awaited a key.
    bool wasDeaf_ = false;     ///< It made a sound, for which the ROM turns the interrupt off.
    /// Machine code reads a row of keys at a time, and in real time, so it is given the keys as they are.
    bool machineCodePolls_ = false;
    bool inLongPause_ = false;
    bool tapEndsPause_ = false;
    /// For the Microsoft dialect, whose listings seldom know lower case.
    bool typesCapitals_ = true;
};

}  // namespace inkey::live
