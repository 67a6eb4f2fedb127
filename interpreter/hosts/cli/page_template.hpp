#pragma once

#include <string>

namespace inkey::cli {

/// The page that `convert` puts a program into. Throws std::runtime_error, with how to get it, if it was not built.
std::string readPageTemplate();

}  // namespace inkey::cli
