// What the adapter takes from the world outside. A test or a fuzzer needs to give only `load`.
#pragma once

#include <functional>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::dap {

struct Environment {
    std::function<source::Loaded(const native::RunOptions&)> load;
    /// Without this there is no window or panel, no font is read, and nothing is written to a file.
    bool usesDevices = false;
};

}  // namespace inkey::dap
