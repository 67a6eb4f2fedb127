// Something that a watchpoint watches, and its value when it was last looked at.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"

namespace inkey::debug {

class WatchedValue {
public:
    virtual ~WatchedValue() = default;
    /// Starts afresh from this machine, which may be at any moment.
    virtual void reset(runtime::Machine& machine) = 0;
    /// Gives the name and the two values if there has been a change since the last look.
    virtual std::optional<Change> look(runtime::Machine& machine) = 0;
    virtual bool readsVariables() const { return true; }
};

/// For a Watchpoint::target. It must be reset before its first look. Throws UserError.
std::unique_ptr<WatchedValue> watchedValueOf(const runtime::Machine& machine, std::string_view target);

}  // namespace inkey::debug
