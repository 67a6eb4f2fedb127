// Gives a program new line numbers, and mends what refers to the old ones.
#pragma once

#include <optional>
#include <string>

#include "interpreter/source/load.hpp"
#include "interpreter/source/text_edit.hpp"

namespace inkey::convert {

/// Indices into the program's lines, from `begin` up to `end`.
struct LineSelection {
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Renumbering {
    int first = 10;
    int step = 10;
    int from = 0;  ///< For `renumber`: the lines before this one keep their numbers.

    int numberAt(std::size_t index) const { return first + static_cast<int>(index) * step; }
    /// Why these lines cannot be numbered so between the lines round them, if they cannot.
    std::optional<std::string> misfit(const syntax::Program& program, LineSelection selection) const;
};

/// Adds a warning to `loaded` for each jump that it cannot mend; or an error, and no change, if the numbers do not
/// fit or the program depends on the old ones in some other way.
void renumber(source::Loaded& loaded, Renumbering numbering);

struct TextRenumbering {
    source::TextEdits edits;  ///< Of `loaded.source.text()`.
    /// A warning for each jump that cannot be mended; or one error, and then there are no edits.
    std::vector<source::Diagnostic> diagnostics;
};

/// Renumbers a text file where it stands, so that its notes, labels and spelling are kept.
/// A selection has to fit between the lines round it, and jumps to it are mended everywhere.
TextRenumbering renumberText(const source::Loaded& loaded, Renumbering numbering,
                             std::optional<LineSelection> selection = {});

/// Where a line's number is written. It is empty for a line that has none.
source::TextRange rangeOfNumber(const source::SourceMap& source, const syntax::Line& line);

}  // namespace inkey::convert
