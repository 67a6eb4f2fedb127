#pragma once

#include <string>
#include <string_view>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::profile {

/// Such as "300 draw viewport": the line's name, and the words of a REM that starts it or the line above.
std::string routineName(std::string_view lineName, const runtime::Code& code, std::size_t lineIndex);

}  // namespace inkey::profile
