#pragma once

#include "interpreter/source/load.hpp"

namespace inkey::source {

/// Gives a loaded program the model that the user chose, and says where it needs a 128K if that is a 48K.
void applyModel(Loaded& loaded, syntax::Model model);

}  // namespace inkey::source
