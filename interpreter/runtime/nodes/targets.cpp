#include "interpreter/runtime/nodes/targets.hpp"

#include "interpreter/runtime/nodes/elements.hpp"
#include "interpreter/runtime/nodes/microsoft/arrays.hpp"
#include "interpreter/runtime/nodes/slices.hpp"

namespace inkey::runtime {
namespace {

TargetPtr bindElementTarget(Binder& binder, const syntax::Expression& target) {
    return withElement(binder, target, [](auto element) {
        return targetNode([element = std::move(element)](Machine& machine) {
            const Number* const found = &element.locate(machine);
            return Location{element.handle.slot(), false,
                            static_cast<std::size_t>(found - machine.variables.at(element.handle).elements.data())};
        });
    });
}

TargetPtr bindSliceTarget(Binder& binder, const syntax::Expression& target) {
    return targetNode([whole = bindTarget(binder, target.operands[0]),
                       slice = Slice(binder, target.operands[1])](Machine& machine) {
        Location part = whole->locate(machine);
        slice.narrow(machine, part);
        return part;
    });
}

}  // namespace

TargetPtr bindTarget(Binder& binder, const syntax::Expression& target) {
    switch (target.op) {
    case syntax::Op::element: return bindElementTarget(binder, target);
    case syntax::Op::variable:
    case syntax::Op::variableOrBlank:
        return targetNode([slot = binder.slot(target)](Machine&) { return Location{slot}; });
    case syntax::Op::zeroBasedElement: return microsoft::bindElementTarget(binder, target);
    case syntax::Op::slice: return bindSliceTarget(binder, target);
    case syntax::Op::stringVariable:
        return targetNode([reference = StringReference(binder, target)](Machine& machine) {
            return reference.locate(machine, true);
        });
    default: fail(ReportCode::nonsense, "only a variable, an element or a slice can be given a value");
    }
}

}  // namespace inkey::runtime
