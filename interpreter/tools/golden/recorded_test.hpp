// From a recording to the script and the golden that replay it.
#pragma once

#include <optional>
#include <string>

#include "interpreter/tools/golden/recording.hpp"
#include "interpreter/tools/golden/script.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"

namespace inkey::golden {

struct RecordedTest {
    std::string script;
    std::optional<std::string> golden;  ///< Nothing if no replay reaches the recording's last screen.
};

/// The plainest script that reaches the recording's last screen, or else the exact one. `settings` has no steps.
RecordedTest recordedTest(const Recording& recording, const Script& settings, const TestSetup& setup);

}  // namespace inkey::golden
