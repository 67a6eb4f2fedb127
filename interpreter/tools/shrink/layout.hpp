// Puts a program's statements on new lines, and mends its jumps.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/shrink/stages.hpp"

namespace inkey::shrink {

/// Adds a statement to a line, which may be empty or end in THEN.
void append(std::string& line, std::string_view statement, bool followsThen);

/// A written line number, in the text of one step, and the step that it leads to.
struct Reference {
    StepIndex from;
    syntax::Span span;
    /// For RESTORE, a DATA that has to be the first of its line. Otherwise, a step that has to start its line.
    StepIndex to;
    bool isRestore;
};

std::vector<Reference> referencesOf(const Facts& facts);
/// Where a jump to this line comes to. DEF FN does not count, so that it may be moved.
StepIndex arrivalOf(const Outline& outline, int lineNumber);
/// For each step and the end, how often the ROM looks for its line, by the steps' `frequencies`.
std::vector<double> searchesFor(const Facts& facts, const std::vector<double>& frequencies);

struct Row {
    std::vector<StepIndex> steps;
    std::string added;  ///< New statements, after those.
};

/// The lines as they are.
std::vector<Row> rowsOf(const Outline& outline);
/// Makes the program of these rows, numbered from 1. Every step has to be in one, and no jump may be computed.
void layOut(Work& work, const std::vector<Row>& rows);

}  // namespace inkey::shrink
