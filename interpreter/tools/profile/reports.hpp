#pragma once

#include <string>

#include "interpreter/tools/profile/profile.hpp"

namespace inkey::profile {

/// The profile for a person to read. Each table has its `mostRows` dearest rows, or all of them for zero.
std::string tables(const Profile& profile, std::size_t mostRows);
/// The profile for KCachegrind and callgrind_annotate. `file` is the name of the program's file.
std::string callgrind(const Profile& profile, std::string_view file);

}  // namespace inkey::profile
