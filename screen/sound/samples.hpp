#pragma once

#include <cstdint>
#include <vector>

namespace inkey::screen {

constexpr int kSampleRate = 44100;

/// One channel.
using Samples = std::vector<std::int16_t>;

}  // namespace inkey::screen
