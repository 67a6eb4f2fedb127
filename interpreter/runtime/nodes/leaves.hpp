// The operands that a node reads in line, with no virtual call. guess() reads one with no checks, and gives kUnset
// if they are needed after all.
#pragma once

#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/nodes/binder.hpp"

namespace inkey::runtime {

struct Constant {
    Number value;

    Number guess(Machine& /*machine*/) const { return value; }
    Number operator()(Machine& /*machine*/) const { return value; }
};

struct Scalar {
    Handle handle;

    Number guess(Machine& machine) const { return machine.variables.at(handle).value; }
    [[gnu::always_inline]] Number operator()(Machine& machine) const {
        const Variable& variable = machine.variables.at(handle);
        if (variable.value == kUnset) [[unlikely]]
            failNotFound(variable);
        return variable.value;
    }
};

/// Strips any brackets, charging for them.
const syntax::Expression& unbracketed(Binder& binder, const syntax::Expression& expression);
Constant bindConstant(Binder& binder, const syntax::Expression& literal);

inline bool isScalar(const Binder& binder, const syntax::Expression& expression) {
    return expression.op == syntax::Op::variable && !binder.parameter(expression);
}

}  // namespace inkey::runtime
