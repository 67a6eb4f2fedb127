// An expression that is asked again and again as a run goes on, and that may name the Z80's registers.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/driver/query.hpp"

namespace inkey::debug {

class RepeatedQuery {
public:
    /// Throws UserError, also for a name that the program never uses.
    RepeatedQuery(const runtime::Machine& machine, std::string_view typed);

    bool isNumber() const { return query_.expression().type == syntax::Type::number; }
    /// Null if it names a register, since the driver's queries know only BASIC.
    driver::Query* plain() { return withRegisters_ ? nullptr : &query_; }

    /// These are as driver::Query's.
    std::optional<runtime::Value> askIfSet(runtime::Machine& machine);
    void forget() { query_.forget(); }

private:
    driver::Query query_;
    std::optional<syntax::Expression> withRegisters_;  ///< A variable stands in for each.
};

}  // namespace inkey::debug
