// Putting an edited program in place of the one that is running.
#pragma once

#include <string_view>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::debug {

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
