// Evaluating one expression from inside another: FN, VAL and VAL$. USR and INKEY$# call machine code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/basic/warnings.hpp"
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

/// Stores the first argument that a call has yet to store, ahead of the call: a later argument may call the same
/// function. The call's `value` counts those that have been stored.
OperationPtr bindStoring(Binder uncharged, const syntax::Expression& call);

inline const Value& argumentAt(Machine& machine, std::size_t at) {
    const Evaluation::Call& call = machine.evaluation.calls.back();
    const Evaluation::Parameter& parameter = machine.evaluation.definitions[call.definition].parameters[at];
    if (parameter.changedAt > call.depth) warnOnce(machine, fault::kNestedCall);
    return parameter.value;
}

/// Parses text as VAL does. Throws SyntaxError, also for an expression of the other type.
syntax::Expression parseValue(Machine& machine, std::string_view text, syntax::Type type);
/// Binds it in the middle of a run, where names may mean the parameters of a FN, and charges for it.
Formula bindWhileRunning(Machine& machine, syntax::Expression expression);

}  // namespace inkey::runtime
