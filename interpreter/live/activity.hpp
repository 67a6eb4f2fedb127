// What a running program is at, as its text tells: passing the time, or doing work.
#pragma once

#include <map>
#include <memory>

#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

struct Activity {
    enum class Kind {
        other,
        computing,
        delaying,  ///< In a loop that achieves nothing.
        readingClock,
    };

    Kind kind = Kind::other;
    int loopLength = 0;  ///< The statements in a delay loop's turn.

    bool operator==(const Activity&) const = default;
};

class ActivityFinder {
public:
    /// Of the statement that ran last. Asked once a frame, this samples the run as a profiler does.
    Activity find(const runtime::Machine& machine);

private:
    std::shared_ptr<const runtime::Code> code_;
    std::map<runtime::Index, Activity> known_;
};

}  // namespace inkey::live
