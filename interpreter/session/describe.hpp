// What a machine shows, holds and reports, as UTF-8 that is safe to print.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/probe.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::session {

/// The 24 rows, less their trailing spaces.
std::string screenAsText(const runtime::Machine& machine);

/// Outputs::transcript. A Microsoft program prints ASCII, which has ^ and ` where a Spectrum has other shapes.
std::string transcriptAsText(std::string_view codes, syntax::Dialect dialect);

/// A number as PRINT shows it, or a string in quotes.
std::string valueAsText(const runtime::Value& value);

/// As the screen shows it, and then its cause.
std::string reportLine(const runtime::Report& report);
/// Its message and its cause, with no code and no place.
std::string explain(const runtime::Report& report);

}  // namespace inkey::session
