// Where a compiled program may lie, given the memory that it uses for itself.
#pragma once

#include "interpreter/program/addresses.hpp"
#include "interpreter/tape/loaded_program.hpp"
#include "interpreter/tools/compile/model/unit.hpp"

namespace inkey::compile {

/// Below this lie the tape's line of BASIC and its mover, with room for an interface's own variables.
constexpr int kLowestAddress = program::address::kProgram + 320;

/// Whether a system variable does not hold what it would in BASIC.
bool isHidden(int address);

struct MemoryPlan {
    /// The largest stretch that the program leaves alone, and what of that is also clear of the addresses that it
    /// only may use.
    program::Addresses room{0};
    program::Addresses safestRoom{0};
    std::string whatLimitsRoom;
    int ramtop = 0;
    int textEnd = 0;  ///< Where BASIC's lines would end, or the tape's own if that is longer.
    bool mayClearAnywhere = false;

    /// Whether a PEEK or a POKE in this range has to be checked as it runs.
    bool needsGuard(Range addresses) const;
};

/// Gives a refusal to each statement that surely uses memory which only BASIC has.
MemoryPlan planMemory(Unit& unit, const tape::LoadedProgram& loaded);

}  // namespace inkey::compile
