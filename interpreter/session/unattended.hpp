// Running flat out with nobody watching: the loop behind headless runs, tests and profiles.
#pragma once

#include <functional>
#include <optional>

#include "interpreter/runtime/run.hpp"
#include "interpreter/system/tape_folder.hpp"
#include "screen/display/layout.hpp"

namespace inkey::session {

enum class Outcome {
    report,
    waiting,  ///< For a key, with none left.
    limit,
    interrupted,
};

/// Tells when a program with no keys left has polled the keyboard for a minute and changed nothing on the screen.
class IdleWatch {
public:
    /// To be asked at least once a second of Spectrum time.
    bool hasGivenUp(const runtime::Machine& machine);

private:
    screen::Display display_{};
    std::uint64_t looks_ = 0;
    std::optional<runtime::Ticks> quietSince_;
};

/// When a slice of a run should end: soon enough for an IdleWatch, and well within a millisecond as a rule.
runtime::Ticks endOfSlice(const runtime::Machine& machine);

struct Unattended {
    tape::TapeStore& tapes;
    runtime::Ticks limit = runtime::kForever;
    /// Gets the machine's outputs after each slice; without it they are dropped.
    std::function<void(runtime::Outputs)> onOutputs;
    /// If it stops the run, the outcome is `interrupted`.
    runtime::Observer* observer = nullptr;
};

/// A statement that was given up at the time limit has a report, but the run has only met its limit.
Outcome outcomeOfReport(const runtime::Machine& machine);

Outcome runUnattended(runtime::Machine& machine, const Unattended& how);

}  // namespace inkey::session
