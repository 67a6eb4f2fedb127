#include "interpreter/source/text_edit.hpp"

#include <algorithm>

namespace inkey::source {

std::string applyEdits(std::string_view text, TextEdits edits) {
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.begin; });
    std::string edited;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        edited.append(text.substr(copied, edit.range.begin - copied)).append(edit.text);
        copied = edit.range.end;
    }
    return edited.append(text.substr(copied));
}

}  // namespace inkey::source
