#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// PLAY, SPECTRUM, CAT ! and ERASE !. The RAM disc's other commands are with the tape's.
ActionPtr bind128Statement(Binder& binder, const syntax::Statement& statement);

}  // namespace inkey::runtime
