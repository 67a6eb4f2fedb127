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
    StepFailure(int line, const std::string& cause, Snapshot screen, std::uint16_t seed)
        : LineError(line, cause), screen_(std::move(screen)), seed_(seed) {}
    const Snapshot& screen() const { return screen_; }
    std::uint16_t seed() const { return seed_; }

private:
    Snapshot screen_;
    std::uint16_t seed_;
};

/// These throw StepFailure and Interrupted. With a range of seeds, each has snapshots of its own.
Snapshots runScript(const Script& script, const TestSetup& setup);
/// The one snapshot of a program that has no script.
Snapshots runWithoutScript(const TestSetup& setup);

struct SnapshotSource {
    std::size_t step = 0;
    std::uint16_t seed = 0;
};

/// What took the snapshot that has this place among those of runScript().
SnapshotSource sourceOf(const Script& script, std::size_t snapshot);

/// Of a script with a range of seeds, the first with which a step fails.
std::optional<std::uint16_t> failingSeed(const Script& script, const TestSetup& setup);
/// If a snapshot differs from the golden's, makes its seed the script's first, and its step the last, and says how.
std::optional<LineError> cutAtMismatch(Script& script, const TestSetup& setup, const Snapshots& expected,
                                       std::string_view goldenName);

/// The outermost GO SUB that has been obeyed again while it was waiting for its RETURN, as a place in the stack.
std::optional<std::size_t> firstRepeatedCall(const runtime::Machine& machine);

/// As a script's snapshot has it. The report lacks its line and statement, on the screen too, since a new remark
/// can move them.
Snapshot placelessSnapshot(const runtime::Machine& machine, std::string name);

}  // namespace inkey::golden
