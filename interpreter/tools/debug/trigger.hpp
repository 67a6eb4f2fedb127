// The parts of a breakpoint that decide whether it acts, and what it logs.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/repeated_query.hpp"

namespace inkey::debug {

enum class Direction { forwards, backwards };

/// A condition and a count of hits.
class Trigger {
public:
    /// Throws UserError.
    Trigger(const runtime::Machine& machine, std::string_view condition, std::uint64_t firstHit);

    /// A condition is false while one of its variables does not exist. One that fails fires, and sets `note`.
    bool fires(runtime::Machine& machine, Direction direction, std::string& note);
    /// Null if there is none, or it names a register.
    driver::Query* condition() { return condition_ ? condition_->plain() : nullptr; }
    std::uint64_t hits() const { return hits_; }

    void forget();
    /// The count starts again if some of its hits now never happen.
    void dropAfter(Moment moment);

private:
    bool countHit(Moment moment, Direction direction);

    std::optional<RepeatedQuery> condition_;
    std::uint64_t firstHit_;
    std::uint64_t hits_ = 0;
    std::optional<Moment> lastHit_;
    std::optional<Moment> actsFrom_;
};

/// Text with expressions in braces.
class LogMessage {
public:
    /// Throws UserError.
    LogMessage(const runtime::Machine& machine, std::string_view text);

    std::string fillIn(runtime::Machine& machine);
    void forget();

private:
    std::vector<std::string> words_;  ///< One before each query, and one after the last.
    std::vector<RepeatedQuery> queries_;
};

}  // namespace inkey::debug
