#pragma once

#include <cstddef>
#include <string>

namespace inkey::syntax {

struct SyntaxError {
    std::size_t offset = 0;  ///< Into the text that was parsed.
    std::string message;     ///< Printable ASCII, in words that a beginner can act on.
    bool numberTooBig = false;
};

}  // namespace inkey::syntax
