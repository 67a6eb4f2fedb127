// The whole state of a run, as one copyable value. run.hpp has what a host does with it.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/state/basic128.hpp"
#include "interpreter/runtime/state/code_call.hpp"
#include "interpreter/runtime/state/definitions.hpp"
#include "interpreter/runtime/state/evaluation.hpp"
#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/runtime/state/outputs.hpp"
#include "interpreter/runtime/state/report.hpp"
#include "interpreter/runtime/state/rom.hpp"
#include "interpreter/runtime/state/strays.hpp"
#include "interpreter/runtime/state/suspension.hpp"
#include "interpreter/runtime/state/teletype.hpp"
#include "interpreter/runtime/state/variables.hpp"
#include "interpreter/syntax/model.hpp"
#include "interpreter/tape/blocks.hpp"
#include "interpreter/tape/symbols.hpp"
#include "screen/display/font.hpp"
#include "screen/display/key.hpp"

namespace inkey::runtime {

class Code;

struct Settings {
    std::uint16_t seed = 0;
    bool seedIsPinned = false;  ///< A bare RANDOMIZE then leaves the seed alone.
    bool limitTo48K = true;
    bool promptsAnswerThemselves = true;  ///< "scroll?" and "Start tape".
    screen::Font font = screen::builtInFont();
    /// For machine code to call; null means the built-in one. `font` takes the place of its character set.
    std::shared_ptr<const Rom> rom;
    syntax::Model model = syntax::Model::automatic;  ///< A loaded program that names one overrides it.

    bool operator==(const Settings&) const = default;
};

/// The key script, and how the program looks at the keys.
struct Keyboard {
    /// The keys that the key script has yet to press.
    std::deque<screen::Key> script;
    std::optional<Ticks> lookingSince;
    std::optional<Ticks> releaseAt;
    screen::Key scriptedKey = 0;
    std::uint64_t looks = 0;  ///< How often the program has polled with INKEY$, IN or PEEK 23560.

    bool operator==(const Keyboard&) const = default;
};

/// What printing keeps outside the system variables.
struct Printing {
    bool held = false;  ///< By "scroll?".
    bool mayScroll = false;
    std::string heldText;
    std::string heldColours;
    bool transcribing = true;
    bool lineIsOpen = false;  ///< The transcript's last line has no line feed yet.
    /// The program has placed text or drawn, so its transcript no longer tells what the screen shows.
    bool placed = false;

    bool operator==(const Printing&) const = default;
};

/// The statement that last drew a cell.
struct DrawnBy {
    Place place;
    std::uint64_t statementCount = 0;  ///< Machine::statements as it ran; zero if nothing has drawn the cell.
    /// If machine code drew it: where the instruction is, and Spectrum::instructions as it ran.
    Address instruction = 0;
    std::uint64_t instructionCount = 0;

    bool operator==(const DrawnBy&) const = default;
};

struct DataPointer {
    std::size_t item = 0;  ///< The next of Code::data to be read.
    Ticks scanned = 0;     ///< How far the search for DATA has come, as a BoundStatement's `scanCost`.
    /// What RESTORE or a POKE put in DATADD, which holds until `item` moves on from `itemAtAddress`.
    Address address = 0;
    std::size_t itemAtAddress = 0;

    bool isAtAddress() const { return address != 0 && item == itemAtAddress; }
    bool operator==(const DataPointer&) const = default;
};

/// The ROM keeps every string that a statement makes until the statement ends.
struct Workspace {
    std::size_t bytes = 0;
    std::uint64_t owner = 0;  ///< Machine::statements as it was filled.
    Strays strays;

    bool operator==(const Workspace&) const = default;
};

/// A Spectrum with BASIC's state beside it. Equal machines share their `code` and their `tape`.
struct Machine : spectrum::Spectrum {
    std::uint64_t statements = 0;  ///< How many have been started.
    Index current = 0;             ///< The statement that is running, or that ran last.
    Index next = 0;
    Variables variables;
    std::vector<Index> goSubs;  ///< The GO SUB statements that have yet to return, outermost first.
    DataPointer data;

    std::shared_ptr<const Code> code;
    std::size_t programBytes = 0;
    bool programIsInMemory = false;
    /// Each step's cost with its search for numeric variables, or zero until that has been worked out.
    std::vector<std::uint32_t> statementCosts;

    std::optional<Suspension> suspension;
    std::optional<Report> report;  ///< Set while the machine is stopped.
    Evaluation evaluation;
    Workspace workspace;
    MachineCode machineCode;
    MemoryMap map;

    Keyboard keyboard;
    Printing printing;
    Teletype teletype;
    Definitions definitions;
    Spectrum128 spectrum128;
    std::shared_ptr<const tape::Tape> tape;
    std::size_t tapePosition = 0;
    std::shared_ptr<const tape::Symbols> symbols;  ///< Only for tools to show. Null if its machine code has none.
    std::vector<std::string> warningsGiven;
    Outputs outputs;
    Events stopsAt = 0;  ///< During a run, until one of them comes.

    Settings settings;
    std::vector<DrawnBy> drawnBy = std::vector<DrawnBy>(screen::kCells);

    void forgetStatementCosts() { statementCosts.assign(statementCosts.size(), 0); }
    bool operator==(const Machine&) const = default;
};

inline const tape::Symbols& symbolsOf(const Machine& machine) {
    static const tape::Symbols none;
    return machine.symbols ? *machine.symbols : none;
}

inline void noteEvent(Machine& machine, Events event) {
    if ((machine.stopsAt & event) == 0) return;
    machine.outputs.eventAt = machine.clock.now;
    machine.deadline = machine.stopsAt = 0;
}

/// Makes the running statement wait, and gives what its Action must return.
inline Index suspend(Machine& machine, Suspension suspension) {
    machine.suspension = std::move(suspension);
    machine.deadline = 0;
    return machine.current;
}

}  // namespace inkey::runtime
