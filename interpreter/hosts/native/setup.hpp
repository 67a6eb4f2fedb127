// From options to the parts of a run, which `run`, `debug`, `profile` and `dap` put together each in its own way.
#pragma once

#include "interpreter/hosts/native/run_options.hpp"
#include "interpreter/hosts/system/tape_search.hpp"
#include "interpreter/runtime/machine.hpp"
#include "screen/display/console.hpp"

namespace inkey::native {

/// Loads the file and rewrites it. What the rewrite has to say is among the diagnostics.
source::Loaded loadToRun(const RunOptions& options);
/// Its warnings and errors go to standard error.
source::Loaded loadAndTell(const RunOptions& options);

/// Settles `options.showing`, falling back from the window to the terminal to plain, and opens its console: null
/// for plain and headless. It says so on standard error if what was asked for cannot be had.
std::unique_ptr<screen::Console> openConsole(RunOptions& options);

/// That of the options, or else 0 for a headless run and any for the rest.
std::uint16_t firstSeed(const RunOptions& options);

/// Switches a machine on, with no program. `options.showing` must have been settled. Throws std::runtime_error.
runtime::Machine powerOn(const RunOptions& options);

system::TapePlaces tapePlacesOf(const RunOptions& options);

/// When --max-frames ends the run.
runtime::Ticks timeLimit(const RunOptions& options);

}  // namespace inkey::native
