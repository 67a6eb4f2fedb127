#pragma once

#include <string>
#include <string_view>

#include "interpreter/tools/profile/profile.hpp"

namespace inkey::profile {

/// The profile for KCachegrind and callgrind_annotate. `file` is the name of the program's file.
std::string callgrind(const Profile& profile, std::string_view file);

}  // namespace inkey::profile
