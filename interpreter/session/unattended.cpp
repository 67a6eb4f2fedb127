#include "interpreter/session/unattended.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/tapes.hpp"

namespace inkey::session {
namespace {

using runtime::Stop;
using runtime::Ticks;

constexpr Ticks kPollingPatience = 60 * runtime::kTicksPerSecond;
constexpr Ticks kPollingSlice = runtime::kTicksPerSecond;
/// A program that never polls needs no watching, and runs faster in long slices.
constexpr Ticks kComputingSlice = 16 * runtime::kTicksPerSecond;

}  // namespace

Ticks endOfSlice(const runtime::Machine& machine) {
    const Ticks slice = machine.keyboard.looks == 0 ? kComputingSlice : kPollingSlice;
    return (machine.clock.now / slice + 1) * slice;
}

bool IdleWatch::hasGivenUp(const runtime::Machine& machine) {
    const runtime::Keyboard& keyboard = machine.keyboard;
    const bool hasPolled = std::exchange(looks_, keyboard.looks) != keyboard.looks;
    if (!hasPolled) return false;
    const bool hasKeys = !keyboard.script.empty() || !keyboard.down.empty();
    if (!quietSince_ || hasKeys || !std::ranges::equal(display_, machine.memory.display())) {
        std::ranges::copy(machine.memory.display(), display_.begin());
        quietSince_ = machine.clock.now;
    }
    return machine.clock.now - *quietSince_ >= kPollingPatience;
}

Outcome outcomeOfReport(const runtime::Machine& machine) {
    const bool gaveUp =
        machine.clock.now > machine.giveUpAt && machine.report->code == runtime::ReportCode::breakIntoProgram;
    return gaveUp ? Outcome::limit : Outcome::report;
}

Outcome runUnattended(runtime::Machine& machine, const Unattended& how) {
    IdleWatch watch;
    for (;;) {
        const Stop stop = runtime::run(machine, std::min(endOfSlice(machine), how.limit), how.observer);
        runtime::Outputs outputs = runtime::takeOutputs(machine);
        if (how.onOutputs) how.onOutputs(std::move(outputs));

        if (stop == Stop::observer || interruptFlag()) return Outcome::interrupted;
        if (stop == Stop::report) return outcomeOfReport(machine);
        if (stop == Stop::wantsKey || watch.hasGivenUp(machine)) return Outcome::waiting;
        if (stop == Stop::wantsTape) serveTape(machine, how.tapes);
        if (machine.clock.now >= how.limit) return Outcome::limit;
    }
}

}  // namespace inkey::session
