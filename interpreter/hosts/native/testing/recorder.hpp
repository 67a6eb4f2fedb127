#pragma once

#include <filesystem>

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/tools/golden/recording.hpp"

namespace inkey::native {

/// `inkey run --record`. Gives the exit status. Throws std::runtime_error, before the run, if it cannot be
/// recorded.
int recordProgram(RunOptions options, const std::filesystem::path& script);

/// Writes the plainest script that reaches the recording's last screen, and its golden. If none does, it writes the
/// exact script alone and gives false. Throws FileError.
bool saveRecording(const golden::Recording& recording, const RunOptions& options,
                   const std::filesystem::path& script);

}  // namespace inkey::native
