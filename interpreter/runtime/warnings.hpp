#pragma once

#include <algorithm>
#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// Tells the user of something in the running statement, unless it has been said before.
inline void warnOnce(Machine& machine, std::string_view message) {
    auto& given = machine.warningsGiven;
    if (std::find(given.begin(), given.end(), message) != given.end()) return;
    given.emplace_back(message);
    machine.outputs.warnings.push_back({machine.current, given.back()});
}

}  // namespace inkey::runtime
