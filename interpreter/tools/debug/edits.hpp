// The changes that a user can make to a stopped machine.
#pragma once

#include <functional>
#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// Works the value out now, and gives what stores it. Both throw UserError, and then change nothing.
std::function<void(runtime::Machine&)> editFor(const runtime::Machine& machine, std::string_view target,
                                               std::string_view expression);

/// For a machine that is between statements, or has ended.
void jumpTo(runtime::Machine& machine, runtime::Place place);

}  // namespace inkey::debug
