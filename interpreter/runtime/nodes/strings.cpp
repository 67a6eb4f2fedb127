// String expressions: literals, variables, slices and the two operators.
#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/nodes/calls.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/operands.hpp"
#include "interpreter/runtime/nodes/slices.hpp"

namespace inkey::runtime {
namespace {

using syntax::Expression;
using syntax::Op;

StringPtr bindStringLiteral(Binder& binder, const Expression& literal) {
    binder.charge(cost::kStringLiteral + literal.text.size() * cost::kLiteralCharacter);
    return stringNode([text = literal.text](Machine&, std::string&) { return std::string_view(text); });
}

StringPtr sliced(Binder& binder, StringPtr whole, const Expression& range) {
    return stringNode(
        [whole = std::move(whole), slice = Slice(binder, range)](Machine& machine, std::string& scratch) {
            return slice.of(machine, whole->evaluate(machine, scratch));
        });
}

StringPtr bindStringParameter(Binder& binder, const Expression& variable, std::size_t at) {
    binder.charge(cost::kParameter);
    if (variable.operands.size() > 1)
        return stringNode([](Machine&, std::string&) -> std::string_view {
            fail(ReportCode::nonsense, "a parameter is a simple string, and takes only a slice");
        });
    StringPtr whole =
        stringNode([at](Machine& machine, std::string&) { return machine.evaluation.frame->arguments[at].text; });
    return variable.operands.empty() ? std::move(whole) : sliced(binder, std::move(whole), variable.operands[0]);
}

StringPtr bindStringVariable(Binder& binder, const Expression& variable) {
    if (const std::optional<std::size_t> at = binder.parameter(variable))
        return bindStringParameter(binder, variable, *at);
    if (variable.operands.empty())
        return stringNode([slot = binder.slot(variable)](Machine& machine, std::string&) {
            const Variable& whole = machine.variables[slot];
            requireWholeString(whole);
            machine.clock.searchVariables(whole.searchCost);
            return std::string_view(whole.text);
        });
    return stringNode([reference = StringReference(binder, variable)](Machine& machine, std::string&) {
        return reference.read(machine);
    });
}

StringPtr bindConcatenation(Binder& binder, const Expression& sum) {
    binder.charge(cost::kConcatenate);
    return stringNode([left = bindString(binder, sum.operands[0]), right = bindString(binder, sum.operands[1])](
                          Machine& machine, std::string& scratch) {
        std::string rightScratch;
        const std::string_view a = left->evaluate(machine, scratch);
        const std::string_view b = right->evaluate(machine, rightScratch);
        chargeConcatenation(machine, a.size() + b.size());
        return std::string_view(scratch.assign(a).append(b));
    });
}

StringPtr bindStringAnd(Binder& binder, const Expression& both) {
    binder.charge(cost::kLogic);
    return stringNode([text = bindString(binder, both.operands[0]),
                       condition = bindNumber(binder, both.operands[1])](Machine& machine, std::string& scratch) {
        const std::string_view value = text->evaluate(machine, scratch);
        return condition->evaluate(machine).isZero() ? std::string_view() : value;
    });
}

}  // namespace

StringPtr bindString(Binder& binder, const Expression& expression) {
    const Expression& bare = unbracketed(binder, expression);
    switch (bare.op) {
    case Op::stringLiteral: return bindStringLiteral(binder, bare);
    case Op::stringVariable: return bindStringVariable(binder, bare);
    case Op::slice: return sliced(binder, bindString(binder, bare.operands[0]), bare.operands[1]);
    case Op::concatenate: return bindConcatenation(binder, bare);
    case Op::stringAnd: return bindStringAnd(binder, bare);
    case Op::call: return bindStringCall(binder, bare);
    case Op::valString: return bindValString(binder, bare);
    default: return bindStringFunction(binder, bare);
    }
}

}  // namespace inkey::runtime
