#include "interpreter/tools/debug/history.hpp"

#include <algorithm>
#include <cmath>

#include "interpreter/driver/footprint.hpp"
#include "interpreter/runtime/basic/code.hpp"

namespace inkey::debug {
namespace {

/// Spectrum time is a fair measure of the work of a replay. This much is a few milliseconds at most, and still
/// many times the work of copying a machine.
constexpr runtime::Ticks kCheckpointSpacing = 100 * runtime::kTicksPerSecond;
/// An instruction is nearly as much work to replay as a statement, which takes a Spectrum far longer.
constexpr runtime::Ticks kTicksPerInstruction = 4000;
/// A generous guess at the nodes made from a byte of program.
constexpr std::size_t kCodeBytesPerByte = 32;

runtime::Ticks workUpTo(const runtime::Machine& machine) {
    return machine.clock.now + machine.instructions * kTicksPerInstruction;
}

}  // namespace

std::size_t bytesOf(const tape::Tape& tape) {
    std::size_t bytes = 0;
    for (const tape::Block& block : tape) bytes += sizeof block + block.data.size();
    return bytes;
}

History::History(const Playhead& start, std::size_t limit) : limit_(limit), firstCode_(start.machine.code) {
    insert(0, start);
}

std::size_t History::countUpTo(Moment moment) const {
    const auto momentOf = [](const Checkpoint& checkpoint) { return checkpoint.head->moment(); };
    return std::ranges::upper_bound(checkpoints_, moment, {}, momentOf) - checkpoints_.begin();
}

const Playhead& History::checkpointFor(Moment moment) const {
    return *checkpoints_[std::max<std::size_t>(countUpTo(moment), 1) - 1].head;
}

const Event* History::nextEvent(const Playhead& head) const {
    const std::size_t index = head.eventsDone - eventsForgotten_;
    return index < events_.size() ? &events_[index] : nullptr;
}

std::optional<std::vector<driver::Input>> History::inputsUpTo(const Playhead& head) const {
    if (eventsForgotten_ != 0) return std::nullopt;
    std::vector<driver::Input> inputs;
    for (std::size_t index = 0; index < head.eventsDone; ++index) {
        const Event& event = events_[index];
        if (!event.input && event.state != RunState::wantsTape) return std::nullopt;
        if (event.input) inputs.push_back(*event.input);
    }
    return inputs;
}

// What copies share is counted in each, since any of them may be the last to hold it.
std::size_t History::bytesOf(const runtime::Machine& machine) const {
    std::size_t bytes = driver::footprintOf(machine);
    if (machine.code != firstCode_) bytes += machine.programBytes * kCodeBytesPerByte;
    return bytes + (machine.tape ? debug::bytesOf(*machine.tape) : 0);
}

void History::insert(std::size_t index, const Playhead& head) {
    Checkpoint checkpoint{std::make_unique<Playhead>(head), bytesOf(head.machine)};
    checkpointBytes_ += checkpoint.bytes;
    checkpoints_.insert(checkpoints_.begin() + static_cast<std::ptrdiff_t>(index), std::move(checkpoint));
}

void History::erase(std::size_t index) {
    checkpointBytes_ -= checkpoints_[index].bytes;
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(index));
}

void History::consider(const Playhead& head) {
    const std::size_t index = countUpTo(head.moment());
    const Checkpoint& behind = checkpoints_[index - 1];
    const runtime::Ticks since = workUpTo(head.machine) - workUpTo(behind.head->machine);
    if (since < kCheckpointSpacing || head.state == RunState::ended || head.moment() == behind.head->moment())
        return;
    // A machine that takes longer to copy is copied less often.
    if (since / kCheckpointSpacing < bytesOf(head.machine) / (4 * driver::kLeastFootprint)) return;
    insert(index, head);
    while (checkpoints_.size() > 1 &&
           (checkpoints_.size() > kMostCheckpoints || checkpointBytes_ > limit_ - limit_ / 4))
        thin(head.moment());
}

// Leaves gaps that grow with the distance from the focus, so that going back costs a share of the distance gone.
void History::thin(Moment focus) {
    const auto at = [&](std::size_t index) { return static_cast<double>(checkpoints_[index].head->moment()); };
    const auto loss = [&](std::size_t index) {
        return (at(index + 1) - at(index - 1)) / (std::abs(at(index) - static_cast<double>(focus)) + 1);
    };
    std::size_t cheapest = 1;
    for (std::size_t index = 2; index + 1 < checkpoints_.size(); ++index)
        if (loss(index) < loss(cheapest)) cheapest = index;
    erase(cheapest);
}

void History::add(Event event) {
    event.bytes += sizeof event;
    eventBytes_ += event.bytes;
    events_.push_back(std::move(event));
}

void History::trim(const Playhead& head) {
    while (eventBytes_ > limit_ / 4 && head.state != RunState::ended) forgetStart(head);
}

void History::forgetStart(const Playhead& head) {
    if (checkpoints_.size() == 1) insert(1, head);
    erase(0);
    for (; eventsForgotten_ < checkpoints_.front().head->eventsDone; ++eventsForgotten_) {
        eventBytes_ -= events_.front().bytes;
        events_.pop_front();
    }
}

void History::dropAfter(const Playhead& head) {
    const auto isLater = [&](const Playhead& other) {
        return other.moment() > head.moment() || other.eventsDone > head.eventsDone ||
               (other.moment() == head.moment() && head.state != RunState::boundary);
    };
    while (checkpoints_.size() > 1 && isLater(*checkpoints_.back().head)) erase(checkpoints_.size() - 1);
    for (; eventsForgotten_ + events_.size() > head.eventsDone; events_.pop_back())
        eventBytes_ -= events_.back().bytes;
}

}  // namespace inkey::debug
