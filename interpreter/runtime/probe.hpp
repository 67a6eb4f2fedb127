// Looking into a machine, and changing it, from outside its program: for the debugger and for tests.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/runtime/nodes/node.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::runtime {

/// A number, or a string in the Spectrum's codes.
using Value = std::variant<Number, std::string>;

/// An expression that can be evaluated again and again, on a machine or its copies, leaving no trace.
class Probe {
public:
    explicit Probe(syntax::Expression expression);

    /// Throws Report.
    Value evaluate(Machine& machine);

private:
    Value evaluateInPlace(Machine& machine);

    syntax::Expression expression_;
    bool hasEffects_ = false;  ///< Such as RND's, so that it must be evaluated on a copy.
    std::shared_ptr<const Code> boundTo_;
    Formula formula_;
};

/// Does what LET would, in no time. Throws Report, and then leaves the machine as it was.
void assign(Machine& machine, const syntax::Expression& target, const Value& value);

}  // namespace inkey::runtime
