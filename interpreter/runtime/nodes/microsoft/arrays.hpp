// Arrays that start at 0, hold numbers or whole strings, and go up to 10 if there is no DIM.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime::microsoft {

NumberPtr bindNumberElement(Binder& binder, const syntax::Expression& element);
StringPtr bindStringElement(Binder& binder, const syntax::Expression& element);
TargetPtr bindElementTarget(Binder& binder, const syntax::Expression& element);
/// For an element of a numeric array.
ActionPtr bindLetElement(Binder& binder, const syntax::Expression& element, const syntax::Expression& value);
ActionPtr bindDimList(Binder& binder, const syntax::Statement& statement);

}  // namespace inkey::runtime::microsoft
