// Shows a person how two snapshots differ.
#pragma once

#include <string>
#include <vector>

#include "interpreter/tools/golden/snapshot.hpp"
#include "screen/display/image.hpp"

namespace inkey::golden {

struct Mismatch {
    const Snapshot* expected;
    const Snapshot* actual;
};

/// Such as "snapshot 'won' differs from game.golden in 2 cells and the border".
std::string whyItFails(const Mismatch& mismatch, std::string_view goldenName);
/// Such as "2 cells and the border".
std::string whatDiffers(const Mismatch& mismatch);
/// The two screens side by side with the differing cells marked, then each difference in words.
std::string explain(const Mismatch& mismatch);
/// The screen's text in a frame.
std::string framed(const Snapshot& snapshot);

/// For each mismatch, a row of three pictures: expected, actual and difference.
screen::Image differenceImage(const std::vector<Mismatch>& mismatches);

}  // namespace inkey::golden
