// What a run says on standard error, tied to the program's file.
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/session/unattended.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::session {

/// A message about a statement of the running program, at its place in the file if it came from there.
source::Diagnostic diagnose(const source::Loaded& loaded, const runtime::Machine& machine, runtime::Index step,
                            std::string message, source::Severity severity = source::Severity::error);

/// The stopped machine's report and its cause.
source::Diagnostic diagnoseReport(const source::Loaded& loaded, const runtime::Machine& machine);

/// The line of JSON that --stats asks for.
std::string statsLine(const runtime::Machine& machine, Outcome outcome);

constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;
constexpr int kExitInterrupted = 130;
int exitStatus(const runtime::Machine& machine, Outcome outcome);

}  // namespace inkey::session
