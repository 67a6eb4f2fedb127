#pragma once

#include <filesystem>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::native {

/// `inkey run --record`. Gives the exit status. Throws std::runtime_error, before the run, if it cannot be
/// recorded.
int recordProgram(RunOptions options, const std::filesystem::path& script);

}  // namespace inkey::native
