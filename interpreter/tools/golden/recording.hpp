// What a person did in one run, and the two ways to write it as a script.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interpreter/driver/input.hpp"
#include "interpreter/tools/golden/snapshot.hpp"

namespace inkey::golden {

/// Follows one run of the program, from its start to its report or until the person leaves.
class Recording {
public:
    /// Nothing has run yet. The keys of --keys are in the machine's script.
    void started(const runtime::Machine& machine);
    /// One more key for the key script, from a pipe. Any that were never pressed are in the script at the end.
    void scripted(screen::Key key);
    /// Just before the input is applied.
    void input(const runtime::Machine& machine, const driver::Input& input, bool wantedKey);
    void ended(const runtime::Machine& machine);

    bool isComplete() const { return screen_.has_value(); }
    bool usesTapes() const { return usesTapes_; }
    const screen::Font& font() const { return settings_.font; }
    runtime::Ticks length() const { return end_; }

    /// Steps that press the same keys whenever the program asks for them.
    std::string untimedSteps() const;
    /// Steps that do everything at the very time that it was done.
    std::string exactSteps() const;

    /// Whether a replay's snapshot shows what the person saw last.
    bool isReachedBy(Snapshot replayed) const;

private:
    struct Stroke {
        screen::Key key = 0;
        bool inInput = false;
    };

    bool isNewStroke(const driver::Input& input) const;
    static std::string stepsFor(std::span<const Stroke> strokes);

    runtime::Settings settings_;
    bool usesTapes_ = false;
    std::vector<Stroke> strokes_;  ///< Those of --keys or of a pipe come first.
    std::size_t scripted_ = 0;
    std::vector<driver::Input> inputs_;
    runtime::Ticks end_ = 0;
    std::optional<Snapshot> screen_;
};

}  // namespace inkey::golden
