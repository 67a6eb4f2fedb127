// What the adapter takes from the world outside. A test or a fuzzer needs to give only `load`.
#pragma once

#include <functional>

#include "interpreter/host/run_options.hpp"

namespace inkey::dap {

struct Host {
    std::function<source::Loaded(const host::RunOptions&)> load;
    /// Without this there is no window, no font is read, and SAVE keeps its tapes in memory.
    bool usesDevices = false;
};

}  // namespace inkey::dap
