// The one loop round a machine: run a slice, take its outputs, serve its tape and check the limit. It never blocks,
// and every way of running a program is a way of calling it.
#pragma once

#include <functional>
#include <optional>

#include "interpreter/driver/idle_detector.hpp"
#include "interpreter/driver/input.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::driver {

/// How a run stands after a slice.
enum class Status {
    running,
    observer,  ///< The observer stopped it.
    wantsKey,
    limit,
    report,
    interrupted,  ///< The host gave it up.
};

using ServeTape = std::function<void(runtime::Machine&)>;

/// Answers SAVE and LOAD from a store, which it keeps. What goes wrong becomes the program's report R.
ServeTape tapesFrom(tape::TapeStore& tapes);

/// Is given the machine, and what it has put out, after each frame that it runs and whenever it stops.
using OnFrame = std::function<void(const runtime::Machine&, const runtime::Outputs&)>;

struct Options {
    ServeTape serveTape;
    runtime::Ticks limit = runtime::kForever;
    runtime::Observer* observer = nullptr;
    /// Is given what each slice puts out.
    std::function<void(const runtime::Outputs&)> onOutputs;
    /// Is told of each input just before it is applied.
    std::function<void(const Input&)> onInput;
    OnFrame onFrame;
};

/// Between calls the machine may be changed, or replaced by an earlier copy of itself.
class Driver {
public:
    Driver(runtime::Machine& machine, Options options) : machine_(machine), options_(std::move(options)) {}

    runtime::Machine& machine() const { return machine_; }
    runtime::Ticks limit() const { return options_.limit; }
    void setObserver(runtime::Observer* observer) { options_.observer = observer; }

    /// Runs one slice, up to this time at the latest.
    Status advance(runtime::Ticks until, runtime::StopAt stopAt = {});
    /// The same with nobody at the keys, so that a program which only polls for a minute wants a key too.
    Status advanceUnattended(runtime::Ticks until, runtime::StopAt stopAt = {});
    /// Unattended slices, until the run stops or `isInterrupted` says so between two of them.
    Status runUnattended(const std::function<bool()>& isInterrupted = {});
    /// Forgets how long the program has been polling.
    void restartIdleWatch() { idleDetector_.reset(); }

    /// What the last slice put out.
    const runtime::Outputs& outputs() const { return outputs_; }

    /// How many times SAVE has kept the program.
    int programsSaved() const { return programsSaved_; }

    void send(Input::Kind kind, std::uint8_t code = 0);
    /// Lets time pass, as far as the limit, while the machine wants a key or is stopped.
    void idle(runtime::Ticks until);

private:
    runtime::Stop runSlice(runtime::Ticks until, runtime::StopAt stopAt);
    void serveTape();

    runtime::Machine& machine_;
    Options options_;
    runtime::Outputs outputs_;
    std::optional<IdleDetector> idleDetector_;
    int programsSaved_ = 0;
};

/// The first multiple of `period` that is later than `time`.
constexpr runtime::Ticks nextMultiple(runtime::Ticks period, runtime::Ticks time) {
    return (time / period + 1) * period;
}

/// When an unattended slice should end: soon enough for an IdleDetector, and well within a millisecond as a rule.
runtime::Ticks endOfSlice(const runtime::Machine& machine);

}  // namespace inkey::driver
