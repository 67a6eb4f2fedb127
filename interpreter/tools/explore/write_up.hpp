// From a play to its script, which is then tried as `inkey test` would.
#pragma once

#include <optional>
#include <string>

#include "interpreter/source/diagnostic.hpp"
#include "interpreter/tools/explore/archive.hpp"

namespace inkey::explore {

struct WrittenTest {
    std::optional<Fault::Kind> kind;  ///< Nothing if it is there for what it covers.
    int line = 0;                     ///< Where the bug is.
    source::Diagnostic finding;
    std::size_t keys = 0;
    std::string script;
    std::string golden;  ///< Empty if the script takes no snapshot.
    StepSet covered;
    /// Of an error: its report, with each statement that last set one of the failing statement's variables. Errors
    /// that have one of these in common are one bad value, met in two places.
    std::vector<Hash> origins;

    /// Such as game-error-40.play. `number`, from 1, tells apart those that would have one name.
    std::string fileName(const std::string& program, int number) const;
};

/// What the scripts have in common.
struct Heading {
    golden::Script settings;
    std::vector<std::string> always;  ///< As they were typed.
    std::string until;                ///< As a script spells it, in its quotes.
};

/// It takes a snapshot where it has run the most of `duty`. Nothing if the script does not pass.
std::optional<WrittenTest> writeUpCover(const Rules& rules, const Heading& heading, const Play& play,
                                        const StepSet& duty);
/// Nothing unless the play comes to the fault, and the script fails there, or for Kind::shown passes.
std::optional<WrittenTest> writeUpFault(const Rules& rules, const Heading& heading, const Play& play,
                                        const Fault& fault);

struct Replay {
    std::optional<golden::Snapshots> snapshots;  ///< Nothing if it failed.
    std::uint16_t seed = 0;                      ///< With which it did.
    std::string failure;
    StepSet covered;
    std::vector<std::uint64_t> lastRun;  ///< For each step, Machine::statements as it last began, plus one.
};

Replay replay(const Rules& rules, const golden::Script& script);

}  // namespace inkey::explore
