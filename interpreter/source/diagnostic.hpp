// A message about a place in a file.
#pragma once

#include <string>
#include <vector>

namespace inkey::source {

enum class Severity { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    int line = 0;    ///< From 1; 0 for a tape or for the file as a whole.
    int column = 0;  ///< From 1, in characters of `sourceLine`; 0 for no caret.
    std::string message;
    std::string sourceLine;  ///< UTF-8. For a tape, the listing of the program's line.
};

/// `file:line:column: message`, then the line and a caret. Every line ends with a new line.
std::string format(const Diagnostic& diagnostic);
std::string format(const std::vector<Diagnostic>& diagnostics);

bool hasErrors(const std::vector<Diagnostic>& diagnostics);

}  // namespace inkey::source
