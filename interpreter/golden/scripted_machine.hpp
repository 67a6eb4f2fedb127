// Runs a machine flat out until something that a script waits for has come about.
#pragma once

#include <functional>

#include "interpreter/golden/coverage.hpp"
#include "interpreter/golden/script.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/system/tape_folder.hpp"

namespace inkey::golden {

/// Ctrl-C. It ends a test with no verdict.
struct Interrupted {};

enum class Halt { reached, report, wantsKey, timeout };

class ScriptedMachine {
public:
    static constexpr std::size_t kMostEvents = 100'000;

    /// It keeps all four; `counter` may be null.
    ScriptedMachine(const Script& script, const tape::LoadedProgram& program, tape::TapeStore& tapes,
                    StatementCounter* counter);

    runtime::Machine& machine() { return machine_; }
    /// Switches off and on, and starts the program.
    void restart();

    /// Until the key script has pressed the last of these keys.
    Halt press(const std::vector<screen::Key>& keys);
    /// Until the program has dealt with its keys, and the key script would press another.
    Halt untilReady();
    Halt untilShown(const Sought& sought);
    Halt untilReport();
    /// Time passes even if the program waits or has ended.
    Halt untilTime(runtime::Ticks time);
    /// As a headless run with no keys, for a program with no script. A program that leaves its screen alone through
    /// the last minute of its time has `reached` its end too.
    Halt untilFinished();

    bool shows(const Sought& sought) const;
    /// The outputs that the script keeps, since the last call. Throws std::length_error beyond kMostEvents.
    std::vector<std::string> takeEvents();

private:
    /// `reached` is asked before each statement, and whenever the machine stops.
    template <typename Goal>
    Halt runUntil(Goal reached, runtime::Ticks limit);
    template <typename Goal>
    Halt runUntil(Goal reached);
    void keep(const runtime::Outputs& outputs);
    bool wasGivenUp() const;

    const Script& script_;
    const tape::LoadedProgram& program_;
    tape::TapeStore& tapes_;
    StatementCounter* counter_;
    runtime::Machine machine_;
    std::vector<std::string> events_;
};

}  // namespace inkey::golden
