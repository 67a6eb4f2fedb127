// The changes that a user can make to a stopped machine.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// Works the value out now, and gives what stores it. Both throw UserError, and then change nothing.
std::function<void(runtime::Machine&)> editFor(const runtime::Machine& machine, std::string_view target,
                                               std::string_view expression);

/// For a machine that is between statements, or has ended.
void jumpTo(runtime::Machine& machine, runtime::Place place);

/// A GO SUB or a FOR that was waiting, and has gone.
struct Loss {
    std::string_view what;
    runtime::Place place;

    bool operator==(const Loss&) const = default;
};

/// For a machine that is between statements, or has ended. Its variables, screen and memory stay. The next
/// statement, each GO SUB and FOR that is waiting, and the DATA pointer are found again in the new program.
std::vector<Loss> swapProgram(runtime::Machine& machine, const syntax::Program& program);

}  // namespace inkey::debug
