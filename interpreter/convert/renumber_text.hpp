// Renumbers a text file where it stands, so that its notes, labels and spelling are kept.
#pragma once

#include <optional>
#include <vector>

#include "interpreter/convert/renumber.hpp"
#include "interpreter/source/text_edit.hpp"

namespace inkey::convert {

struct TextRenumbering {
    source::TextEdits edits;  ///< Of `loaded.source.text()`.
    /// A warning for each jump that cannot be mended; or one error, and then there are no edits.
    std::vector<source::Diagnostic> diagnostics;
};

/// Indices into the program's lines, from `begin` up to `end`.
struct LineSelection {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// `loaded` is from text. A selection has to fit between the lines round it, and jumps to it are mended everywhere.
TextRenumbering renumberText(const source::Loaded& loaded, Renumbering numbering,
                             std::optional<LineSelection> selection = {});

/// Where a line's number is written. It is empty for a line that has none.
source::TextRange rangeOfNumber(const source::SourceMap& source, const syntax::Line& line);

}  // namespace inkey::convert
