#pragma once

#include <string>

#include "interpreter/tools/profile/profile.hpp"

namespace inkey::profile {

/// The profile for a person to read. Each table has its `mostRows` dearest rows, or all of them for zero.
std::string tables(const Profile& profile, std::size_t mostRows);

}  // namespace inkey::profile
