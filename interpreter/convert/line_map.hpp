// From a program's old line numbers to its new ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interpreter/convert/jumps.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::convert {

class LineMap {
public:
    /// `numbers` has the new number of each line, and they rise.
    LineMap(const syntax::Program& program, std::vector<int> numbers);

    /// A number that leads where `target` used to.
    int newTarget(int target) const;
    /// What to tell the user about a jump that cannot be mended exactly.
    std::optional<std::string> doubtAbout(const Jump& jump) const;

private:
    syntax::Dialect dialect_;
    std::vector<int> highestSoFar_;  ///< Of the old numbers, which a tape need not keep sorted.
    std::vector<int> numbers_;
};

}  // namespace inkey::convert
