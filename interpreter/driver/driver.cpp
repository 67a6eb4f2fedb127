#include "interpreter/driver/driver.hpp"

#include <algorithm>
#include <stdexcept>

namespace inkey::driver {
namespace {

using runtime::Stop;
using runtime::Ticks;

constexpr Ticks kPollingSlice = runtime::kTicksPerSecond;
/// A program that never polls cannot be idle, and runs faster in long slices.
constexpr Ticks kComputingSlice = 16 * runtime::kTicksPerSecond;

void answerRequest(runtime::Machine& machine, tape::TapeStore& tapes) {
    const runtime::TapeRequest& request = runtime::tapeRequest(machine);
    const tape::Header wanted{
        .kind = request.kind, .name = request.name, .start = machine.suspension->wanted.start};
    if (!request.toSave.empty()) {
        tapes.save(request.name, request.toSave);
        runtime::tapeWasSaved(machine);
    } else if (const std::optional<tape::Tape> found = tapes.find(wanted)) {
        runtime::insertTape(machine, *found);
    } else {
        runtime::refuseTape(machine, "looked for " + tapes.describeSearch(wanted));
    }
}

void append(runtime::Outputs& all, const runtime::Outputs& more) {
    const auto add = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
    add(all.transcript, more.transcript);
    add(all.scrolledOff, more.scrolledOff);
    add(all.printer, more.printer);
    add(all.tones, more.tones);
    add(all.warnings, more.warnings);
    add(all.soundWrites, more.soundWrites);
    all.eventAt = more.eventAt;
}

}  // namespace

ServeTape tapesFrom(tape::TapeStore& tapes) {
    return [&tapes](runtime::Machine& machine) {
        try {
            answerRequest(machine, tapes);
        } catch (const std::runtime_error& error) {
            runtime::refuseTape(machine, error.what());
        }
    };
}

// A slice that is watched ends where it would have anyway, so watching changes nothing.
Stop Driver::runSlice(Ticks until, runtime::StopAt stopAt) {
    if (!options_.onFrame) {
        const Stop stop = runtime::run(machine_, until, options_.observer, stopAt);
        outputs_ = runtime::takeOutputs(machine_);
        return stop;
    }
    outputs_ = {};
    for (;;) {
        const Ticks frameEnd = nextMultiple(runtime::kTicksPerFrame, machine_.clock.now);
        const Stop stop = runtime::run(machine_, std::min(until, frameEnd), options_.observer, stopAt);
        const runtime::Outputs outputs = runtime::takeOutputs(machine_);
        options_.onFrame(machine_, outputs);
        append(outputs_, outputs);
        if (stop != Stop::budget || outputs.eventAt || machine_.clock.now >= until) return stop;
    }
}

Status Driver::advance(Ticks until, runtime::StopAt stopAt) {
    const Stop stop = runSlice(std::min(until, options_.limit), stopAt);
    if (options_.onOutputs) options_.onOutputs(outputs_);
    switch (stop) {
    case Stop::report: return Status::report;
    case Stop::observer: return Status::observer;
    case Stop::wantsKey: return Status::wantsKey;
    case Stop::wantsTape: serveTape(); break;
    case Stop::budget: break;
    }
    return machine_.clock.now >= options_.limit ? Status::limit : Status::running;
}

void Driver::serveTape() {
    options_.serveTape(machine_);
    if (!machine_.suspension) return;
    const runtime::TapeRequest& request = runtime::tapeRequest(machine_);
    if (request.kind == tape::Header::Kind::program && !request.toSave.empty() && !request.refusal)
        ++programsSaved_;
}

Status Driver::advanceUnattended(Ticks until, runtime::StopAt stopAt) {
    const Status status = advance(until, stopAt);
    if (!idleDetector_) idleDetector_.emplace();
    return status != Status::report && idleDetector_->hasGivenUp(machine_) ? Status::wantsKey : status;
}

Status Driver::runUnattended(const std::function<bool()>& isInterrupted) {
    for (;;) {
        const Status status = advanceUnattended(endOfSlice(machine_));
        if (isInterrupted && isInterrupted()) return Status::interrupted;
        if (status != Status::running) return status;
    }
}

void Driver::send(Input::Kind kind, std::uint8_t code) {
    const Input input{kind, code, machine_.clock.now};
    if (options_.onInput) options_.onInput(input);
    apply(machine_, input);
}

void Driver::idle(Ticks until) { runtime::idle(machine_, std::min(until, options_.limit)); }

Ticks endOfSlice(const runtime::Machine& machine) {
    return nextMultiple(machine.keyboard.looks == 0 ? kComputingSlice : kPollingSlice, machine.clock.now);
}

}  // namespace inkey::driver
