#pragma once

#include <map>
#include <string>

#include "interpreter/runtime/state/place.hpp"
#include "interpreter/syntax/microsoft/declarations.hpp"

namespace inkey::runtime {

/// What a Microsoft program's DEF statements have left in force. It is cleared with the variables.
struct Definitions {
    std::string suffixes{syntax::microsoft::kNoTypes};  ///< The code is parsed with these.
    std::map<std::string, Index> functions;             ///< The DEF FN of each name that ran last.

    bool operator==(const Definitions&) const = default;
};

}  // namespace inkey::runtime
