// Where the Spectrum time of a run went.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::profile {

using runtime::Ticks;

struct Cost {
    Ticks working = 0;
    Ticks searchingLines = 0;      ///< Part of `working`.
    Ticks searchingVariables = 0;  ///< Part of `working`.
    Ticks waiting = 0;
    std::uint64_t statements = 0;
    Ticks onFractions = 0;  ///< Part of `working`, in a compiled program.

    Cost& operator+=(const Cost& more) {
        working += more.working;
        searchingLines += more.searchingLines;
        searchingVariables += more.searchingVariables;
        waiting += more.waiting;
        statements += more.statements;
        onFractions += more.onFractions;
        return *this;
    }
    Cost since(const Cost& earlier) const {
        return {working - earlier.working,
                searchingLines - earlier.searchingLines,
                searchingVariables - earlier.searchingVariables,
                waiting - earlier.waiting,
                statements - earlier.statements,
                onFractions - earlier.onFractions};
    }
    bool operator==(const Cost&) const = default;
};

/// Positions in Profile::lines and Profile::routines.
using LineId = std::size_t;
using RoutineId = std::size_t;
constexpr RoutineId kMainProgram = 0;

struct LineProfile {
    syntax::Line line;
    std::string name;  ///< Its number, or its label if the file gives it none.
    std::string listing;
    int row = 0;  ///< In the text file that holds it. It is 0 for a line from a tape, a LOAD or a POKE.
    /// Empty unless that is an included one: its name, and such as "lib/draw.bas:3".
    std::string file;
    std::string includedAt;
    std::vector<std::uint64_t> runs;  ///< Of each statement.
    std::map<RoutineId, Cost> costs;  ///< Several subroutines can run through one line.
};

/// The main program, or all that runs between a GO SUB to one line and its RETURN.
struct Routine {
    LineId entry = 0;
    std::string name;
    std::uint64_t calls = 0;
    Cost own;
    Cost total;  ///< With the subroutines that it calls.
};

struct CallSite {
    RoutineId caller = kMainProgram;
    LineId line = 0;
    RoutineId called = kMainProgram;

    auto operator<=>(const CallSite&) const = default;  // NOLINT(modernize-use-nullptr): it misreads this.
};

struct Calls {
    std::uint64_t count = 0;
    Cost total;
};

/// The work between one PAUSE or INPUT and the next, which a player sees as the time that a move takes.
struct Turns {
    std::uint64_t count = 0;
    Ticks working = 0;
    Ticks longest = 0;
    std::vector<Ticks> longestByRoutine;
};

/// The time from one look at the keyboard to the next by the same statement, which is a frame of an action game.
struct PollingLoop {
    LineId line = 0;
    std::uint64_t turns = 0;
    Ticks median = 0;  ///< Unlike a mean, it is not upset by the odd turn in which the game leaves its loop.
    Ticks longest = 0;
};

/// All that runs between a CALL, RST, USR or interrupt and its return. Its time is also in that of BASIC's lines.
struct CodeRoutine {
    std::uint64_t calls = 0;
    Cost own;
    Cost total;
    bool isInterrupt = false;
    std::string name;               ///< Its address, with any label.
    std::optional<int> calledFrom;  ///< The first line of BASIC that did so.
};

struct Profile {
    bool isCompiled = false;
    Cost total;
    std::vector<LineProfile> lines;
    std::vector<Routine> routines;  ///< Empty if no statement ran.
    std::map<CallSite, Calls> calls;
    std::map<LineId, Turns> turnsAfter;
    std::vector<PollingLoop> pollingLoops;
    std::map<std::uint16_t, CodeRoutine> codeRoutines;  ///< By address.
};

}  // namespace inkey::profile
