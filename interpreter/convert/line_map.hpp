// From a program's old line numbers to its new ones.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/convert/jumps.hpp"

namespace inkey::convert {

class LineMap {
public:
    /// `numbers` has the new number of each line, and they rise.
    LineMap(const program::Outline& outline, std::vector<int> numbers)
        : old_(outline), numbers_(std::move(numbers)) {}

    /// A number that leads where `target` used to.
    int newTarget(int target) const;
    /// What to tell the user about a jump that cannot be mended exactly.
    std::optional<std::string> doubtAbout(const Jump& jump) const;

private:
    const program::Outline& old_;
    std::vector<int> numbers_;
};

}  // namespace inkey::convert
