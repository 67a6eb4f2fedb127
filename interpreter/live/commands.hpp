// The commands that exist only at the prompt.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/live/workspace.hpp"
#include "interpreter/syntax/syntax_error.hpp"

namespace inkey::live {

/// What has come of a typed line. If it has started BASIC, the machine is running.
struct Reply {
    /// If set, nothing was done. Its offset counts characters.
    std::optional<syntax::SyntaxError> error;
    /// With an error: a dialect in which this line, and every line before it, is right.
    std::optional<syntax::Dialect> fittingDialect;
    std::optional<int> storedNumber;
    std::string message;
    std::string page;  ///< Lines of UTF-8, such as a listing.
    std::optional<int> lineToEdit;
    int autoStep = 0;  ///< From that line to the next, if they are to be numbered.
    bool quits = false;
};

/// Nothing if the line is not one of them, and so is left to BASIC. Throws SyntaxError or std::runtime_error.
std::optional<Reply> obeyCommand(Workspace& workspace, std::string_view typed);

/// How to write the command that the line starts with, if it starts with one.
std::optional<std::string> usageOfCommand(std::string_view typed);

}  // namespace inkey::live
