#include "interpreter/live/slice_sampler.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace inkey::live {
namespace {

runtime::Ticks lengthOfTones(const runtime::Outputs& outputs) {
    double seconds = 0;
    for (const screen::Tone& tone : outputs.tones) seconds += tone.seconds;
    return static_cast<runtime::Ticks>(seconds * runtime::kTicksPerSecond);
}

int bytesInCommon(std::string_view block, screen::DisplayView display) {
    int count = 0;
    for (std::size_t at = 0; at < std::min(block.size(), display.size()); ++at)
        count += static_cast<std::uint8_t>(block[at]) == display[at];
    return count;
}

}  // namespace

void SliceSampler::reset(const runtime::Machine& machine) {
    damage_.reset(machine);
    clock_ = machine.clock;
    statements_ = machine.statements;
    looks_ = machine.keyboard.looks;
    clockReads_ = machine.machineCode.clockReads;
    awaitedKey_ = runtime::awaitsKey(machine);
    hasSounded_ = false;
    tape_ = machine.tape;
    tapePosition_ = machine.tapePosition;
}

Slice SliceSampler::measure(const runtime::Machine& machine, const runtime::Outputs& outputs) {
    const runtime::Clock before = std::exchange(clock_, machine.clock);
    const bool beganAwaitingKey = std::exchange(awaitedKey_, runtime::awaitsKey(machine));
    Slice slice{.length = clock_.now - before.now,
                .statements = machine.statements - std::exchange(statements_, machine.statements),
                .activity = activities_.find(machine),
                .awaitedKey = beganAwaitingKey || awaitedKey_,
                .polled = std::exchange(looks_, machine.keyboard.looks) != machine.keyboard.looks,
                .hadKey = !machine.keys.down.empty(),
                .ranMachineCode = clock_.inMachineCode != before.inMachineCode,
                .sounded = outputs.hasSound(),
                .drew = damage_.differsFrom(machine),
                .loadedScreen = hasLoadedScreen(machine)};
    slice.waited = slice.awaitedKey ? lengthOfTones(outputs) : clock_.waiting - before.waiting;
    const bool readClock =
        std::exchange(clockReads_, machine.machineCode.clockReads) != machine.machineCode.clockReads;
    slice.isTimed =
        !outputs.soundWrites.empty() || readClock || (slice.ranMachineCode && (slice.polled || slice.waited != 0));
    slice.rubbedOut = damage_.follow(machine);
    hasSounded_ |= slice.sounded;

    // A BEEP is too short to read by: a message that comes with one is still held by the loop after it.
    const bool paused = slice.waited != 0 && !slice.sounded;
    if (slice.awaitedKey || slice.polled || paused) {
        damage_.forget();
        hasSounded_ = false;
    }
    slice.hasNews = hasSounded_ || damage_.hasDrawn();
    return slice;
}

// It goes by what is on the screen, since neither a header nor a statement says where machine code loads a block.
// The next file's name may have been printed over the picture already.
bool SliceSampler::hasLoadedScreen(const runtime::Machine& machine) {
    const std::size_t from = tape_ == machine.tape ? tapePosition_ : 0;
    if (tape_ != machine.tape) tape_ = machine.tape;
    tapePosition_ = machine.tapePosition;
    for (std::size_t at = from; at < tapePosition_; ++at) {
        const std::string& block = (*tape_)[at].data;
        const int shown = bytesInCommon(block, machine.memory.display());
        if (shown > screen::kDisplayBytes * 3 / 4 && shown > bytesInCommon(block, display())) return true;
    }
    return false;
}

}  // namespace inkey::live
