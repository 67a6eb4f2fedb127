// All of `inkey test`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "interpreter/hosts/native/testing/judge.hpp"

namespace inkey::native {

/// Every `count`th test, starting from number `index`, which counts from 1.
struct Shard {
    unsigned index = 1;
    unsigned count = 1;
};

struct SuiteOptions : Judging {
    std::vector<std::filesystem::path> paths;
    /// Each is text that a test's path must hold, or must not; * and ? are wildcards.
    std::vector<std::string> filters;
    std::vector<std::string> exclusions;
    Shard shard;
    unsigned jobs = 0;  ///< Zero for one on each core.
    // Files to write; an empty path means none.
    std::filesystem::path junit;
    std::filesystem::path lcov;
    std::filesystem::path listing;
};

/// Gives the exit status.
int runSuite(const SuiteOptions& options);

}  // namespace inkey::native
