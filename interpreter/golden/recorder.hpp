#pragma once

#include <filesystem>

#include "interpreter/golden/recording.hpp"
#include "interpreter/session/run_options.hpp"

namespace inkey::golden {

/// `inkey run --record`. Gives the exit status. Throws std::runtime_error, before the run, if it cannot be
/// recorded.
int recordProgram(session::RunOptions options, const std::filesystem::path& script);

/// Writes the plainest script that reaches the recording's last screen, and its golden. If none does, it writes the
/// exact script alone and gives false. Throws FileError.
bool saveRecording(const Recording& recording, const session::RunOptions& options,
                   const std::filesystem::path& script);

}  // namespace inkey::golden
