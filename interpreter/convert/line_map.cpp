#include "interpreter/convert/line_map.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inkey::convert {

// A jump past the last line ends the run.
int LineMap::newTarget(int target) const {
    if (numbers_.empty()) return target;
    const std::size_t index = old_.lineFrom(target);
    if (index == numbers_.size()) return std::max(target, numbers_.back() + 1);
    if (target == 0 && old_.isSinclair()) return 0;
    const bool stillLandsThere =
        numbers_[index] == old_.program().lines[index].number && (index == 0 || numbers_[index - 1] < target);
    return stillLandsThere ? target : numbers_[index];
}

source::TextEdits LineMap::mendsOf(std::size_t line) const {
    source::TextEdits edits;
    for (const Jump& jump : jumps_[line])
        if (jump.kind == Jump::Kind::written && newTarget(jump.target) != jump.target)
            edits.push_back({{jump.span.begin, jump.span.end}, std::to_string(newTarget(jump.target))});
    return edits;
}

std::vector<source::Diagnostic> LineMap::doubts() const {
    std::vector<source::Diagnostic> warnings;
    for (std::size_t line = 0; line < jumps_.size(); ++line)
        for (const Jump& jump : jumps_[line])
            if (const std::optional<std::string> doubt = doubtAbout(jump))
                warnings.push_back(loaded_.diagnose(line, jump.span.begin, *doubt, source::Severity::warning));
    return warnings;
}

std::optional<std::string> LineMap::doubtAbout(const Jump& jump) const {
    if (jump.kind == Jump::Kind::unparsed) return "this does not parse, so any jump in it is not renumbered";
    if (jump.kind == Jump::Kind::computed)
        return "this line number is computed, so it is not renumbered: mend it by hand";
    const bool isMissing = !old_.isSinclair() && !old_.hasLine(jump.target);
    if (isMissing && std::ranges::binary_search(numbers_, newTarget(jump.target)))
        return fmt::format("there is no line {}: this now leads to the next", jump.target);
    return std::nullopt;
}

}  // namespace inkey::convert
