// The dialect's string functions. Those that give a string are reached through bindStringTerm().
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime::microsoft {

NumberPtr bindInstr(Binder& binder, const syntax::Expression& call);

}  // namespace inkey::runtime::microsoft
