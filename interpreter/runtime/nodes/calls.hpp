// Evaluating one expression from inside another: FN, VAL and VAL$.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

/// FN and VAL inside one another. Each counts the depth of its expression and two more, which bounds the stack.
constexpr int kDeepestEvaluation = 12'000;

struct Argument {
    Number number;
    std::string_view text;
    std::string scratch;
};

struct CallFrame {
    const Function* function;
    std::vector<Argument> arguments;
};

NumberPtr bindNumberCall(Binder& binder, const syntax::Expression& call);
StringPtr bindStringCall(Binder& binder, const syntax::Expression& call);
NumberPtr bindVal(Binder& binder, const syntax::Expression& call);
StringPtr bindValString(Binder& binder, const syntax::Expression& call);

/// Parses text as VAL does. Throws SyntaxError, also for an expression of the other type.
syntax::Expression parseValue(Machine& machine, std::string_view text, syntax::Type type);
Number evaluateNumber(Machine& machine, const syntax::Expression& expression);
std::string evaluateString(Machine& machine, const syntax::Expression& expression);

}  // namespace inkey::runtime
