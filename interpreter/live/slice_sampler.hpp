// What a person would notice in a slice of a run. The pace and the live keys both go by it.
#pragma once

#include <memory>
#include <optional>

#include "interpreter/live/activity.hpp"
#include "interpreter/live/damage_tracker.hpp"
#include "interpreter/runtime/keys.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

struct Slice {
    runtime::Ticks length = 0;
    runtime::Ticks waited = 0;  ///< The part of it spent in BEEP or a timed PAUSE.
    std::uint64_t statements = 0;
    Activity activity;
    bool awaitedKey = false;  ///< It began or ended in INPUT, PAUSE 0 or a prompt.
    bool polled = false;
    bool hadKey = false;
    bool ranMachineCode = false;
    bool sounded = false;
    /// It holds something that is only right in real time: a write to the sound chip, or machine code that has
    /// polled, halted, read the clock or moved the speaker.
    bool isTimed = false;
    bool drew = false;
    bool loadedScreen = false;
    /// Something has been drawn or sounded since the last PAUSE, poll or key wait.
    bool hasNews = false;
    std::optional<RubbingOut> rubbedOut;
};

class SliceSampler {
public:
    /// Starts afresh, with nothing drawn.
    void reset(const runtime::Machine& machine);
    /// What has happened since the last call.
    Slice measure(const runtime::Machine& machine, const runtime::Outputs& outputs);
    /// As it was at the last call.
    const screen::Display& display() const { return damage_.display(); }

private:
    bool hasLoadedScreen(const runtime::Machine& machine);

    DamageTracker damage_;
    ActivityFinder activities_;
    runtime::Clock clock_;
    std::uint64_t statements_ = 0;
    std::uint64_t looks_ = 0;
    std::uint64_t clockReads_ = 0;
    bool awaitedKey_ = false;
    bool hasSounded_ = false;
    std::shared_ptr<const tape::Tape> tape_;
    std::size_t tapePosition_ = 0;
};

}  // namespace inkey::live
