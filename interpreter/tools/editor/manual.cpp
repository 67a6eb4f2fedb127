#include "interpreter/tools/editor/manual.hpp"

#include <algorithm>

namespace inkey::editor {

Form readForm(std::string_view form) {
    Form read;
    for (const char code : form) {
        if (code == '{')
            read.parameters.push_back({read.text.size()});
        else if (code == '}')
            read.parameters.back().end = read.text.size();
        else
            read.text += code;
    }
    return read;
}

std::span<const ManualEntry> manualOf(syntax::Dialect dialect) {
    return dialect == syntax::Dialect::sinclair ? sinclairManual() : microsoftManual();
}

const ManualEntry* findInManual(std::string_view keyword, syntax::Dialect dialect) {
    const std::span<const ManualEntry> manual = manualOf(dialect);
    const auto entry = std::ranges::find(manual, keyword, &ManualEntry::keyword);
    return entry == manual.end() ? nullptr : &*entry;
}

}  // namespace inkey::editor
