// The built-in functions.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// Also the operators that are too slow or too rare to be worth specialising.
NumberPtr bindNumberFunction(Binder& binder, const syntax::Expression& expression);
StringPtr bindStringFunction(Binder& binder, const syntax::Expression& expression);

NumberPtr bindStringComparison(Binder& binder, const syntax::Expression& comparison);

/// Evaluates the parts of an `unreadable` expression, and then gives report C.
NumberPtr bindUnreadable(Binder& binder, const syntax::Expression& junk);

/// Steps the seed and gives what RND gives.
Number nextRandom(Machine& machine);

/// A string of one character, which needs no storage.
std::string_view characterString(int code);

}  // namespace inkey::runtime
