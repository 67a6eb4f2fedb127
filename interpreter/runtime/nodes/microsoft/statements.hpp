// The statements that only the Microsoft dialect has, by the file that binds them.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime::microsoft {

/// Null for a statement that Sinclair BASIC has too.
ActionPtr bindOwnStatement(Binder& binder, const syntax::Statement& statement);

// control.cpp
ActionPtr bindElse(Binder& binder);
ActionPtr bindOn(Binder& binder, const syntax::Statement& statement);
ActionPtr bindWhile(Binder& binder, const syntax::Statement& statement);
ActionPtr bindWend(Binder& binder);
ActionPtr bindStackedFor(Binder& binder, const syntax::Statement& statement);
ActionPtr bindStackedNext(Binder& binder, const syntax::Statement& statement);

// assignments.cpp
ActionPtr bindSwap(Binder& binder, const syntax::Statement& statement);
ActionPtr bindOverwrite(Binder& binder, const syntax::Statement& statement);
/// For READ and INPUT, which round a number that is for a name with %.
void storeRead(Machine& machine, const Location& location, Number value);

// print_input.cpp
ActionPtr bindPrintUsing(Binder& binder, const syntax::Statement& statement);
ActionPtr bindAwaitKeys(Binder& binder, const syntax::Statement& statement);
ActionPtr bindTeletypePrint(Binder& binder, const syntax::Statement& statement);
ActionPtr bindTeletypeInput(Binder& binder, const syntax::Statement& statement);

}  // namespace inkey::runtime::microsoft
