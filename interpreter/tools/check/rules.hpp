// The rules behind the warnings. Each is in the file of its subject, and adds what it finds.
#pragma once

#include "interpreter/tools/check/constants.hpp"
#include "interpreter/tools/check/control_flow.hpp"
#include "interpreter/tools/check/outline.hpp"

namespace inkey::check {

/// What the rules know about a program.
struct Facts {
    explicit Facts(const tape::LoadedProgram& loaded) : outline(loaded) {}

    const Outline outline;
    const Constants constants{outline};
    const ControlFlow flow{outline, constants};
};

// jumps.cpp
void findMissingLines(const Facts& facts, Findings& findings);

// reach.cpp
/// For each node, whether some way from it comes to a RETURN that has no GO SUB on that way to answer.
std::vector<bool> leadsToReturn(const Facts& facts);
void findUnreachableLines(const Facts& facts, Findings& findings);
void findFallsIntoSubroutines(const Facts& facts, Findings& findings);
void findReturnsWithoutCall(const Facts& facts, Findings& findings);

// names.cpp
void findUnsetVariables(const Facts& facts, Findings& findings);
void findNextsWithoutFor(const Facts& facts, Findings& findings);
void findUndefinedFunctions(const Facts& facts, Findings& findings);

// loop_variables.cpp
void findReusedLoopVariables(const Facts& facts, Findings& findings);

// ranges.cpp
void findValuesOutOfRange(const Facts& facts, Findings& findings);

// data.cpp
void findLackOfData(const Facts& facts, Findings& findings);

// sizes.cpp
void findLackOfMemory(const Facts& facts, Findings& findings);

// basic128.cpp
void findBadTunes(const Facts& facts, Findings& findings);
void findLostUdgs(const Facts& facts, Findings& findings);

// rom_faults.cpp
void findRomFaults(const Facts& facts, Findings& findings);

}  // namespace inkey::check
