// The operators, functions and variables that only the Microsoft dialect has.
#pragma once

#include <string>

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime::microsoft {

NumberPtr bindNumberTerm(Binder& binder, const syntax::Expression& expression);
/// In strings.cpp.
StringPtr bindStringTerm(Binder& binder, const syntax::Expression& expression);

/// What CINT gives: a half is rounded away from zero. Report 6 if it does not fit.
int toSixteenBits(Number value);

/// What STR$ gives: a space or a minus sign, and no zero before the point.
std::string signedText(Number value);

/// The same number always starts the same sequence.
void seedFrom(Machine& machine, Number value);

}  // namespace inkey::runtime::microsoft
