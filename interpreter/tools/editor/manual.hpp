// What each keyword does, in a sentence or two.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/text_edit.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::editor {

struct ManualEntry {
    enum class Use {
        statement,
        function,
        colour,  ///< A statement, and also an item of PRINT.
        other,   ///< An operator, or a word inside a statement.
    };

    std::string_view keyword;  ///< As the dialect's lexer spells it.
    Use use = Use::statement;
    std::string_view form;     ///< With each parameter in braces, and what is optional in square brackets.
    std::string_view meaning;  ///< Plain text.
};

/// A form without its braces.
struct Form {
    std::string text;
    std::vector<source::TextRange> parameters;
};
Form readForm(std::string_view form);

std::span<const ManualEntry> sinclairManual();
std::span<const ManualEntry> microsoftManual();
std::span<const ManualEntry> manualOf(syntax::Dialect dialect);
/// Null if there is no such keyword.
const ManualEntry* findInManual(std::string_view keyword, syntax::Dialect dialect);

}  // namespace inkey::editor
