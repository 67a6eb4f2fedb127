#include "interpreter/runtime/play/play.hpp"

#include <fmt/format.h>

#include <utility>

#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/io/model.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/play/tune.hpp"

namespace inkey::runtime {
namespace {

/// Gives the whole frames of it that are left to wait.
int perform(Machine& machine, const Passage& passage) {
    Ticks done = 0;
    const auto waitUntil = [&](Ticks time) { waitUninterrupted(machine, time - std::exchange(done, time)); };
    for (const Passage::Write& write : passage.writes) {
        waitUntil(ticksOf128(write.at));
        machine.writeChip(write.number, write.value);
    }
    const Ticks frames = (ticksOf128(passage.length) - done) / kTicksPerFrame;
    waitUntil(ticksOf128(passage.length) - frames * kTicksPerFrame);
    return static_cast<int>(frames);
}

// The interrupt is off throughout, so FRAMES stands still and no key is noticed.
Index play(Machine& machine, Tune tune, int frames) {
    machine.spectrum128.playing = {};
    while (machine.clock.now < machine.deadline) {
        if (frames > 0) {
            waitUninterrupted(machine, kTicksPerFrame);
            --frames;
            continue;
        }
        const Passage passage = tune.playOn();
        frames = perform(machine, passage);
        if (passage.stalls) warnOnce(machine, Passage::kWhyItStalls);
        if (const std::optional<PlayError>& error = passage.error)
            fail(error->code, fmt::format("at character {} of string {}, {}", error->offset + 1, passage.voice + 1,
                                          error->cause));
        if (!passage.isLast) continue;
        waitUninterrupted(machine, frames * kTicksPerFrame);
        return machine.current + 1;
    }
    machine.spectrum128.playing = {std::make_shared<const Tune>(std::move(tune))};
    return suspend(machine, {.wait = Suspension::Wait::expression, .frames = frames});
}

}  // namespace

Index startPlaying(Machine& machine, std::vector<std::string> strings) {
    const int shape = machine.chip.values[screen::ChipRegisters::kEnvelopeShape];
    return play(machine, Tune(std::move(strings), shape), 0);
}

Index goOnPlaying(Machine& machine, const Suspension& ended) {
    const std::shared_ptr<const Tune> tune = machine.spectrum128.playing.tune;
    return tune ? play(machine, *tune, ended.frames) : machine.current + 1;
}

bool stopPlaying(Machine& machine) {
    if (!std::exchange(machine.spectrum128.playing, {}).tune) return false;
    perform(machine, Tune::silence());
    return true;
}

}  // namespace inkey::runtime
