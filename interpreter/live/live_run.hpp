// Running a machine for a person: at a pace, with sound and live keys. It never blocks and reads no clock: a host
// gives it the time and the events, and is told when to call again.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <span>
#include <string>

#include "interpreter/driver/driver.hpp"
#include "interpreter/live/live_keys.hpp"
#include "interpreter/live/pacer.hpp"
#include "screen/sound/speaker.hpp"

namespace inkey::live {

struct LiveOptions {
    std::string name;  ///< For the title.
    driver::Speed speed = driver::Speed::automatic;
    bool reportsReleases = true;  ///< See Console::reportsReleases.
};

/// The name and the remark may be empty.
std::string consoleTitle(std::string_view name, driver::Speed speed, std::string_view remark);

/// A host calls advance(), or hold() or idle() for a machine that is not to run. Whenever it is given a wait, it
/// shows picture(), waits for an event for no longer than that, and then calls take().
class LiveRun {
public:
    using Wait = std::chrono::milliseconds;
    static constexpr Wait kLongestWait{80};

    struct Turn {
        driver::Status status = driver::Status::running;  ///< Never `wantsKey`, since a person can press one.
        std::optional<Wait> wait;  ///< With none, a machine that is running is to be advanced again at once.
    };

    LiveRun(driver::Driver& driver, screen::Speaker& speaker, LiveOptions options);

    /// Runs a frame of Spectrum time, or more of a program that only computes, unless the pace says that a picture
    /// is to stand.
    Turn advance(RealTime now);
    /// Shows the machine as it is. Keys are kept for when it runs again.
    void hold();
    /// The same, but the clock runs, so that FLASH flashes.
    Wait idle(RealTime now);
    /// What has happened during a wait. The commands `quit` and `screenshot` are left to the host.
    void take(std::span<const screen::Event> events, RealTime now);

    driver::Speed speed() const { return options_.speed; }
    void setSpeed(driver::Speed speed) { options_.speed = speed; }
    /// For a console that finds out only later. See Console::reportsReleases.
    void setReportsReleases(bool reports) { hostKeys_.setReportsReleases(reports); }

    const screen::Picture& picture() const { return picture_; }
    std::string title(RealTime now) const;
    const runtime::Machine& machine() const { return machine_; }

    /// Forgets the pace and the sound of the run so far, for a machine that starts on something new.
    void restart();
    /// A few words for the title, such as "paused".
    void setStatus(std::string status) { status_ = std::move(status); }
    /// The same, for a few seconds.
    void notify(std::string notice, RealTime now);
    /// What has been typed and not yet used.
    std::deque<Tap>& taps() { return hostKeys_.taps; }
    /// Whether Esc has been pressed, since the last call, with no program running to take it.
    bool takeBreak();

private:
    /// A picture that is to stand for a time, and the sound that starts with it.
    struct Scene {
        screen::Picture picture;
        runtime::Ticks length = 0;
        screen::Sound sound;
    };

    Turn runAhead(RealTime now);
    driver::Status runSlice();
    void addScenes(Holds holds, screen::Sound sound);
    Turn playScene(RealTime now);
    void answerTap(RealTime now);
    void endSceneIfDue(RealTime now);
    void showMachine();
    Wait waitWhileIdle() const;
    void idleInRealTime(std::chrono::nanoseconds length);
    void breakIn();
    void dropScenes();
    Turn showing(const screen::Picture& picture, Wait wait);

    driver::Driver& driver_;
    runtime::Machine& machine_;
    screen::Speaker& speaker_;
    LiveOptions options_;
    HostKeys hostKeys_;
    LiveKeys keys_;
    SliceSampler sampler_;
    Pacer pacer_;

    screen::Picture picture_;
    screen::Picture pictureBefore_;
    std::deque<Scene> scenes_;
    bool sceneHasBegun_ = false;
    RealTime shownAt_;
    RealTime due_;  ///< When the scene that has begun, or else the last one, is over.
    std::optional<RealTime> burstBegan_;
    std::optional<RealTime> idleSince_;
    runtime::Ticks leftAt_ = runtime::kForever;  ///< The machine's clock, unless someone else has moved it.
    std::chrono::nanoseconds unspentIdling_{0};
    runtime::Ticks quietFor_ = 0;  ///< Since the last event or hold.
    bool wantsKey_ = false;
    bool breakPressed_ = false;
    std::string status_;
    std::string notice_;
    RealTime noticeUntil_;
};

}  // namespace inkey::live
