// The statements, by the file that binds them.
#pragma once

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

ActionPtr bindStatement(Binder& binder, const syntax::Statement& statement);

// assignments.cpp
ActionPtr bindLet(Binder& binder, const syntax::Statement& statement);
ActionPtr bindDim(Binder& binder, const syntax::Statement& statement);

// read.cpp
ActionPtr bindRead(Binder& binder, const syntax::Statement& statement);

// control.cpp
ActionPtr bindIf(Binder& binder, const syntax::Statement& statement);
/// Where a statement goes, if its line is a constant.
std::optional<Jump> fixedJump(const Code& code, const syntax::Statement& statement);
ActionPtr bindGoTo(Binder& binder, const syntax::Statement& statement);
ActionPtr bindGoSub(Binder& binder, const syntax::Statement& statement);
ActionPtr bindReturn(Binder& binder);
ActionPtr bindRun(Binder& binder, const syntax::Statement& statement);

// junk.cpp
ActionPtr bindNonsense(Binder& binder, const syntax::Statement& statement);

// print_input.cpp
ActionPtr bindPrint(Binder& binder, const syntax::Statement& statement, int stream);
ActionPtr bindInput(Binder& binder, const syntax::Statement& statement);
ActionPtr bindList(Binder& binder, const syntax::Statement& statement, int stream);

// devices.cpp
ActionPtr bindDeviceStatement(Binder& binder, const syntax::Statement& statement);

// tape_statements.cpp
ActionPtr bindSave(Binder& binder, const syntax::Statement& statement);
ActionPtr bindLoad(Binder& binder, const syntax::Statement& statement);

/// An operand that the statement takes as a whole number. One that was left out is zero.
NumberPtr bindWholeOperand(Binder& binder, const syntax::Statement& statement, std::size_t at = 0);

/// A statement of one such operand, which `take` checks. `obey` is given the machine and its value.
template <auto take, typename Obey>
ActionPtr taking(Binder& binder, const syntax::Statement& statement, Ticks ticks, const char* what, Obey obey) {
    binder.charge(ticks);
    return action([operand = bindWholeOperand(binder, statement), what, obey](Machine& machine) {
        obey(machine, take(machine, operand->evaluate(machine), what));
    });
}

}  // namespace inkey::runtime
