// What a host does with a machine. Nothing here blocks, sleeps or reads a real clock, and the result of a run does
// not depend on how it is cut into slices.
#pragma once

#include <string>

#include "interpreter/runtime/keys.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/state/observer.hpp"
#include "interpreter/runtime/tape_request.hpp"
#include "interpreter/tape/loaded_program.hpp"

namespace inkey::runtime {

/// A machine that has just been switched on, stopped, with no program.
Machine powerOn(const Settings& settings = {});

/// Puts the program in and makes it ready to run: from its autostart line with its variables, or else as RUN does.
void start(Machine& machine, const tape::LoadedProgram& loaded);

/// Makes a stopped machine ready to run a line with no number, given as a Line's text.
void startCommand(Machine& machine, std::string text);

/// Lets a host that must not be late for some events run long slices, with none of an Observer's cost.
struct StopAt {
    Events events = 0;
    bool finishesFrame = false;  ///< The first of them brings `until` forward to its frame's end, or else to now.
};

/// Runs until something needs the host, or until the first statement boundary at or after the time `until`.
/// A statement that has spent long in FN and VAL stops part-way, and machine code between two instructions.
Stop run(Machine& machine, Ticks until, Observer* observer = nullptr, StopAt stopAt = {});

/// Lets the clock reach `until` while the machine wants a key or is stopped.
void idle(Machine& machine, Ticks until);

/// The BREAK key: ends a run with report L, or D at a prompt, or H in INPUT.
void pressBreak(Machine& machine);

Outputs takeOutputs(Machine& machine);

}  // namespace inkey::runtime
