// Carries out a script's steps.
#pragma once

#include "interpreter/tools/golden/script.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"
#include "interpreter/tools/golden/snapshot.hpp"
#include "interpreter/tools/golden/words.hpp"

namespace inkey::golden {

/// A step that could not be done, or an expectation that was not met.
class StepFailure : public LineError {
public:
    StepFailure(int line, const std::string& cause, Snapshot screen)
        : LineError(line, cause), screen_(std::move(screen)) {}
    const Snapshot& screen() const { return screen_; }

private:
    Snapshot screen_;
};

/// These throw StepFailure and Interrupted.
Snapshots runScript(const Script& script, const TestSetup& setup);
/// The one snapshot of a program that has no script.
Snapshots runWithoutScript(const TestSetup& setup);

/// As a script's snapshot has it. The report lacks its line and statement, on the screen too, since a new remark
/// can move them.
Snapshot placelessSnapshot(const runtime::Machine& machine, std::string name);

}  // namespace inkey::golden
