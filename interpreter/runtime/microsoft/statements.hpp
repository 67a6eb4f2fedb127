// The statements that only the Microsoft dialect has, by the file that binds them.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime::microsoft {

/// Null for a statement that Sinclair BASIC has too.
ActionPtr bindOwnStatement(Binder& binder, const syntax::Statement& statement);

// control.cpp
ActionPtr bindElse(Binder& binder);
ActionPtr bindOn(Binder& binder, const syntax::Statement& statement);
ActionPtr bindStackedFor(Binder& binder, const syntax::Statement& statement);
ActionPtr bindStackedNext(Binder& binder, const syntax::Statement& statement);

// print_input.cpp
ActionPtr bindTeletypePrint(Binder& binder, const syntax::Statement& statement);
ActionPtr bindTeletypeInput(Binder& binder, const syntax::Statement& statement);

}  // namespace inkey::runtime::microsoft
