#include "interpreter/convert/line_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace inkey::convert {

LineMap::LineMap(const syntax::Program& program, std::vector<int> numbers)
    : dialect_(program.dialect), numbers_(std::move(numbers)) {
    for (const syntax::Line& line : program.lines)
        highestSoFar_.push_back(std::max(line.number, highestSoFar_.empty() ? 0 : highestSoFar_.back()));
}

// A jump lands on the first line in memory whose number is high enough, and ends the run if there is none.
int LineMap::newTarget(int target) const {
    if (numbers_.empty()) return target;
    const std::size_t index = std::ranges::lower_bound(highestSoFar_, target) - highestSoFar_.begin();
    if (index == numbers_.size()) return std::max(target, numbers_.back() + 1);
    if (target == 0 && dialect_ == syntax::Dialect::sinclair) return 0;
    const bool stillLandsThere =
        numbers_[index] == highestSoFar_[index] && (index == 0 || numbers_[index - 1] < target);
    return stillLandsThere ? target : numbers_[index];
}

std::optional<std::string> LineMap::doubtAbout(const Jump& jump) const {
    if (jump.kind == Jump::Kind::unparsed) return "this does not parse, so any jump in it is not renumbered";
    if (jump.kind == Jump::Kind::computed)
        return "this line number is computed, so it is not renumbered: mend it by hand";
    const bool isMissing =
        dialect_ == syntax::Dialect::microsoft && !std::ranges::binary_search(highestSoFar_, jump.target);
    if (isMissing && std::ranges::binary_search(numbers_, newTarget(jump.target)))
        return fmt::format("there is no line {}: this now leads to the next", jump.target);
    return std::nullopt;
}

}  // namespace inkey::convert
