// Evaluating one expression from inside another: FN, VAL and VAL$. USR and INKEY$# call machine code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// These are for the calls that cannot pause: a FN that calls nothing, and VAL of a plain literal.
NumberPtr bindNumberCall(Binder& binder, const syntax::Expression& call);
StringPtr bindStringCall(Binder& binder, const syntax::Expression& call);
NumberPtr bindVal(Binder& binder, const syntax::Expression& call);
StringPtr bindValString(Binder& binder, const syntax::Expression& call);

/// For those that can. Their operands must not.
OperationPtr bindCallOperation(Binder& binder, const syntax::Expression& call);
/// `waiting` has the numbers of the held values that a Spectrum would have on its calculator's stack.
OperationPtr bindUsrOperation(Binder& binder, const syntax::Expression& call, std::vector<std::size_t> waiting);
/// Evaluates part of an expression, and holds its value.
OperationPtr bindHolding(Binder& binder, const syntax::Expression& part);

inline const Value& argumentAt(const Machine& machine, std::size_t at) {
    return machine.evaluation.calls.back().arguments[at];
}

/// Parses text as VAL does. Throws SyntaxError, also for an expression of the other type.
syntax::Expression parseValue(Machine& machine, std::string_view text, syntax::Type type);
/// Binds it in the middle of a run, where names may mean the parameters of a FN, and charges for it.
Formula bindWhileRunning(Machine& machine, syntax::Expression expression);

}  // namespace inkey::runtime
