// The text in an editor, and places in it as editors count them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/row.hpp"
#include "interpreter/source/text_edit.hpp"

namespace inkey::editor {

using source::TextEdit;
using source::TextEdits;
using source::TextRange;

/// Both from 0. A column counts UTF-16 units, as JavaScript's strings and the Language Server Protocol do.
struct Position {
    int row = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
};

/// UTF-8 with plain line ends. All offsets in this folder are of its bytes.
class Text {
public:
    /// CR LF and CR become LF, and a byte order mark a space, so that every Position means what it did.
    explicit Text(std::string_view typed = {});

    const std::string& bytes() const { return bytes_; }
    int rowCount() const { return static_cast<int>(rowStarts_.size()); }
    int rowOf(std::size_t offset) const;
    /// Without its line end.
    TextRange rangeOfRow(int row) const;
    source::Row row(int row) const;

    Position positionOf(std::size_t offset) const;
    /// A position past the end of its row, or of the text, means that end.
    std::size_t offsetOf(Position position) const;
    /// `part` is a view of these bytes.
    std::size_t offsetOf(std::string_view part) const { return part.data() - bytes_.data(); }

    void replace(TextRange range, std::string_view typed);
    /// For an edit that goes back to the editor: with the line ends that it last sent.
    std::string withOwnLineEnds(std::string_view plain) const;

private:
    std::string lineEnd_ = "\n";
    std::string bytes_;
    std::vector<std::size_t> rowStarts_;
};

int utf16Length(std::string_view utf8);

}  // namespace inkey::editor
