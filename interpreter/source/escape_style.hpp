// Works out which escapes a file uses.
#pragma once

#include "interpreter/source/layout.hpp"
#include "interpreter/syntax/escapes.hpp"

namespace inkey::source {

/// Where the file could mean something else, warns and names the option that settles it.
syntax::Escapes detectEscapes(const Layout& layout, Reporter& reporter);

}  // namespace inkey::source
