#pragma once

#include <filesystem>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::native {

struct ProfileOptions {
    RunOptions run;
    std::size_t mostRows = 20;
    std::filesystem::path callgrind;  ///< Empty for none; "-" takes the place of the tables.
};

/// All of `inkey profile`. Gives the exit status.
int profileProgram(ProfileOptions options);

}  // namespace inkey::native
