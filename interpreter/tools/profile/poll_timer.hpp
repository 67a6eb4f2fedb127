// Times the turns of the loops that poll the keyboard.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/tools/profile/profile.hpp"

namespace inkey::profile {

class PollTimer {
public:
    struct Poller {
        LineId line = 0;
        std::size_t statement = 0;

        auto operator<=>(const Poller&) const = default;  // NOLINT(modernize-use-nullptr): it misreads this.
    };

    void note(Poller poller, Ticks time);
    /// The program has stopped for a key, so the turns that are under way are no measure of it.
    void interrupt() { ++interruptions_; }

    /// One for each loop, though it may poll in several places.
    std::vector<PollingLoop> loops() const;

private:
    struct Record {
        Ticks lastTime = 0;
        std::uint64_t interruptions = 0;
        std::uint64_t polls = 0;
        std::map<Ticks, std::uint64_t> turnsByLength;
        /// The one that polled just before this first did, for as long as it has polled in every turn.
        std::optional<Poller> leader;
    };

    std::map<Poller, Record> records_;
    std::optional<Poller> last_;
    std::uint64_t interruptions_ = 0;
};

/// Whether the next statement, which is a PAUSE, is one that only a key ends.
bool isEndlessPause(runtime::Machine machine);

}  // namespace inkey::profile
