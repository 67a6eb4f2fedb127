// From a program's old line numbers to its new ones.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/convert/jumps.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/source/text_edit.hpp"

namespace inkey::convert {

class LineMap {
public:
    /// It keeps the first two, which are of the old program. `numbers` has the new number of each line, and they
    /// rise.
    LineMap(const source::Loaded& loaded, const program::Facts& facts, std::vector<int> numbers)
        : loaded_(loaded), facts_(facts), numbers_(std::move(numbers)) {}

    /// A number that leads where `target` used to.
    int newTarget(int target) const;
    /// The changes to the jumps in a line's stored bytes.
    source::TextEdits mendsOf(std::size_t line) const;
    /// A warning for each jump that cannot be mended exactly.
    std::vector<source::Diagnostic> doubts() const;
    /// An error, if the program depends on something else that would change with it as `renumbered`.
    std::optional<source::Diagnostic> findHazard(const syntax::Program& renumbered) const;

private:
    std::optional<std::string> doubtAbout(const Jump& jump) const;

    const source::Loaded& loaded_;
    const program::Facts& facts_;
    const program::Outline& old_ = facts_.outline;
    std::vector<std::vector<Jump>> jumps_ = findJumps(facts_);
    std::vector<int> numbers_;
};

}  // namespace inkey::convert
