// What is wrong with a program, found without running it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/program/facts.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::check {

/// The codes of the warnings that an editor can mend.
constexpr std::string_view kMissingLineCode = "missing-line";
constexpr std::string_view kUnsetVariableCode = "unset-variable";
constexpr std::string_view kFallCode = "falls-into-subroutine";
constexpr std::string_view kUnreachableCode = "unreachable";

/// With this a programmer says that a warning is known and meant. It is followed by the codes to silence, or by
/// none for them all.
constexpr std::string_view kSilenceMark = "inkey-ignore";

/// For one file, beyond the messages of loading it.
constexpr std::size_t kMaxFindings = 2000;

/// The messages of loading, every syntax error and the warnings that are not silenced, in the order of the file.
/// Each has a code.
std::vector<source::Diagnostic> check(const source::Loaded& loaded);
std::vector<source::Diagnostic> check(const source::Loaded& loaded, const program::Facts& facts);

/// Such as "12 lines, 340 bytes; the longest is line 20, of 81 bytes".
std::string describeSize(const source::Loaded& file);

}  // namespace inkey::check
