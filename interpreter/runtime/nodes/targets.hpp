// What LET, READ and INPUT assign to.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

TargetPtr bindTarget(Binder& binder, const syntax::Expression& target);

}  // namespace inkey::runtime
