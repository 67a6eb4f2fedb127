// What a run says on standard error, tied to the program's file.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/driver/driver.hpp"
#include "interpreter/runtime/machine.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::driver {

/// "file:line: message", where line 0 stands for the file as a whole.
std::string located(std::string_view file, int line, std::string_view message);

/// Each is placed at its statement in the file, if that is where the statement came from.
source::Diagnostic diagnoseStep(const source::Loaded& loaded, const runtime::Machine& machine, runtime::Index step,
                                std::string message, source::Severity severity = source::Severity::error);
source::Diagnostic diagnoseWarning(const source::Loaded& loaded, const runtime::Machine& machine,
                                   const runtime::Warning& warning);

/// The stopped machine's report and its cause.
source::Diagnostic diagnoseReport(const source::Loaded& loaded, const runtime::Machine& machine);

/// The line of JSON that --stats asks for.
std::string statsLine(const runtime::Machine& machine, Status status);

}  // namespace inkey::driver
