#include "interpreter/tools/profile/poll_timer.hpp"

#include <algorithm>

#include "interpreter/driver/query.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/basic/code.hpp"

namespace inkey::profile {
namespace {

/// Lengths are kept to about a hundredth of a millisecond, so that there are few different ones.
constexpr Ticks kGrain = 32;

PollingLoop loopOf(LineId line, const std::map<Ticks, std::uint64_t>& turnsByLength) {
    PollingLoop loop{.line = line, .longest = turnsByLength.rbegin()->first};
    for (const auto& [length, turns] : turnsByLength) loop.turns += turns;
    std::uint64_t shorter = 0;
    for (auto at = turnsByLength.begin(); 2 * shorter < loop.turns; shorter += at++->second)
        loop.median = at->first;
    return loop;
}

}  // namespace

void PollTimer::note(Poller poller, Ticks time) {
    Record& record = records_[poller];
    if (record.polls++ == 0) {
        record.leader = last_;
    } else {
        if (record.leader && records_[*record.leader].lastTime <= record.lastTime) record.leader.reset();
        if (record.interruptions == interruptions_)
            ++record.turnsByLength[std::max((time - record.lastTime) / kGrain * kGrain, kGrain)];
    }
    record.lastTime = time;
    record.interruptions = interruptions_;
    last_ = poller;
}

std::vector<PollingLoop> PollTimer::loops() const {
    std::vector<PollingLoop> loops;
    for (const auto& [poller, record] : records_) {
        const bool sharesLoop = record.leader && records_.at(*record.leader).polls <= 2 * record.polls;
        if (!sharesLoop && !record.turnsByLength.empty())
            loops.push_back(loopOf(poller.line, record.turnsByLength));
    }
    return loops;
}

// Programs that save bytes write PAUSE NOT PI, so the length has to be worked out.
bool isEndlessPause(runtime::Machine machine) {
    try {
        driver::Query length(machine.code->statement(machine.next).operands.at(0));
        return std::get<runtime::Number>(length.ask(machine)).isZero();
    } catch (const driver::UserError&) {
        return false;
    }
}

}  // namespace inkey::profile
