// A line cut into words by its dialect's lexer, whether or not it parses.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/editor/document.hpp"
#include "interpreter/tools/editor/manual.hpp"

namespace inkey::editor {

struct Word {
    enum class Kind { keyword, name, number, string, remark, symbol };

    Kind kind = Kind::symbol;
    std::string spelling;  ///< The usual one of a keyword or a symbol; a name in lower case.
    TextRange range;
    const ManualEntry* entry = nullptr;  ///< Of a keyword.

    bool is(std::string_view text) const {
        return (kind == Kind::keyword || kind == Kind::symbol) && spelling == text;
    }
    bool isUsedAs(ManualEntry::Use use) const { return entry && entry->use == use; }
    /// Whether a statement starts after it.
    bool endsStatement() const { return is(":") || is("THEN") || is("ELSE"); }
};

std::vector<Word> wordsOfLine(const Document& document, std::size_t line);

/// The words of the statement that is being typed, up to the cursor. Nothing in a comment or a line's number.
std::optional<std::vector<Word>> wordsBefore(const Document& document, std::size_t cursor);

/// A name less the $, or any other suffix, that gives its type.
std::string_view stemOf(std::string_view name);

}  // namespace inkey::editor
