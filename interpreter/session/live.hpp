// Running a machine for a person: on a console, at a pace, with sound and live keys.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <string>

#include "interpreter/runtime/run.hpp"
#include "interpreter/session/live_keys.hpp"
#include "interpreter/session/pacer.hpp"
#include "interpreter/system/tape_folder.hpp"
#include "screen/window/speaker.hpp"

namespace inkey::session {

struct LiveOptions {
    tape::TapeStore& tapes;
    std::string name;  ///< For the title bar.
    Speed speed = Speed::automatic;
    runtime::Ticks limit = runtime::kForever;
    /// Gets the machine's outputs after each slice.
    std::function<void(runtime::Outputs)> onOutputs;
    /// Told of each input just before it is applied. awaitsKey() says whether the machine was blocked.
    std::function<void(const runtime::Machine&, const Input&)> onInput;
    runtime::Observer* observer = nullptr;
    /// If set, it answers Stop::wantsTape in place of `tapes`.
    std::function<void(runtime::Machine&)> serveTape;
    std::function<RealTime()> clock = std::chrono::steady_clock::now;
};

enum class LiveStop {
    running,
    report,
    observer,
    limit,
    quit,  ///< The console was closed, or interruptFlag() is up.
};

/// Between calls the machine may be changed, or replaced by an earlier copy of itself.
class Live {
public:
    /// No call waits for longer.
    static constexpr std::chrono::milliseconds kLongestWait{80};

    Live(runtime::Machine& machine, screen::Console& console, LiveOptions options);

    /// Runs for a moment, or waits a moment for a key or for the pace.
    LiveStop step();
    /// Steps until the answer is not `running`.
    LiveStop run();

    /// Shows the machine as it is and keeps the console alive; keys are kept for when it runs again. Gives false
    /// if the person has quit.
    bool show(std::chrono::milliseconds timeout = kLongestWait);
    /// The same, but the clock runs, so that FLASH flashes. For a machine that has stopped.
    bool idle();

    /// Forgets the pace and the sound of the run so far, for a machine that starts on something new.
    void restart();

    void setObserver(runtime::Observer* observer) { options_.observer = observer; }
    /// A few words for the title bar, such as "paused".
    void setStatus(std::string status) { status_ = std::move(status); }
    /// What has been typed and not yet used.
    std::deque<Tap>& taps() { return hostKeys_.taps; }
    /// Whether Esc has been pressed, since the last call, with no program running to take it.
    bool takeBreak();
    /// Whether it was the console that asked to quit.
    bool wasClosed() const { return closed_; }

private:
    /// A picture that is to stand for a time, and the sound that starts with it.
    struct Scene {
        screen::Picture picture;
        runtime::Ticks length = 0;
        std::vector<screen::Tone> tones;
    };

    bool hasQuit() const;
    LiveStop runAhead();
    runtime::Stop runSlice();
    void stage(Holds holds, std::vector<screen::Tone> tones);
    bool playScenes();
    void awaitKey();
    void idleInRealTime(RealTime since);
    void breakIn();
    void dropScenes();
    void send(Input::Kind kind, std::uint8_t code);
    void present(const screen::Picture& picture, std::chrono::milliseconds timeout);
    void obey(screen::Command command);
    void takeScreenshot();

    runtime::Machine& machine_;
    screen::Console& console_;
    LiveOptions options_;
    screen::Speaker speaker_;
    HostKeys hostKeys_;
    LiveKeys keys_;
    SliceWatch watch_;
    Pacer pacer_;

    screen::Picture pictureBefore_;
    std::deque<Scene> scenes_;
    bool sceneHasBegun_ = false;
    RealTime presentedAt_;
    RealTime due_;                               ///< When the scene that has begun, or else the last one, is over.
    runtime::Ticks leftAt_ = runtime::kForever;  ///< The machine's clock, unless someone else has moved it.
    std::chrono::nanoseconds unspentIdling_{0};
    bool wantsKey_ = false;
    bool breakPressed_ = false;
    bool closed_ = false;
    std::string status_;
    std::string notice_;
    RealTime noticeUntil_;
};

}  // namespace inkey::session
