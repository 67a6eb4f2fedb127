#pragma once

#include <filesystem>

#include "interpreter/golden/recording.hpp"
#include "interpreter/host/run_options.hpp"

namespace inkey::host {

/// `inkey run --record`. Gives the exit status. Throws std::runtime_error, before the run, if it cannot be
/// recorded.
int recordProgram(RunOptions options, const std::filesystem::path& script);

/// Writes the plainest script that reaches the recording's last screen, and its golden. If none does, it writes the
/// exact script alone and gives false. Throws FileError.
bool saveRecording(const golden::Recording& recording, const RunOptions& options,
                   const std::filesystem::path& script);

}  // namespace inkey::host
