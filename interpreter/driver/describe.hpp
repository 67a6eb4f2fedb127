// What a machine shows, holds and reports, as UTF-8 that is safe to print.
#pragma once

#include <string>

#include "interpreter/runtime/machine.hpp"

namespace inkey::driver {

/// The 24 rows, less their trailing spaces.
std::string screenAsText(const runtime::Machine& machine);

/// What the machine has printed, from its outputs. Every stream of lines that inkey shows is made by this.
std::string transcriptAsText(const runtime::Machine& machine, const runtime::Outputs& outputs);

/// A number as PRINT shows it, or a string in quotes.
std::string valueAsText(const runtime::Value& value);

/// As the screen shows it, and then its cause.
std::string reportLine(const runtime::Report& report);
/// Its message and its cause, with no code and no place.
std::string explain(const runtime::Report& report);

}  // namespace inkey::driver
