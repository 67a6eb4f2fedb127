// What the adapter takes from the world outside. A test or a fuzzer needs to give only `load`.
#pragma once

#include <chrono>
#include <functional>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::dap {

struct Environment {
    std::function<source::Loaded(const native::RunOptions&)> load;
    /// Without this there is no window or panel, no font is read, and nothing is written to a file.
    bool usesDevices = false;
    /// Returns when the client has sent more, or after this time.
    std::function<void(std::chrono::milliseconds)> awaitRequest;
};

}  // namespace inkey::dap
