#include "interpreter/runtime/nodes/microsoft/arrays.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/text.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/storage.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::runtime::microsoft {
namespace {

constexpr int kSizeWithoutDim = 11;

/// Such as "a(5,5)".
std::string declaration(const Variable& array) {
    std::vector<int> highest;
    for (const int size : array.sizes) highest.push_back(size - 1);
    return fmt::format("{}{})", array.name, fmt::join(highest, ","));
}

class Element {
public:
    Element(Binder& binder, const syntax::Expression& element)
        : slot_(binder.slot(element)), lowest_(binder.code().grammar().declarations.lowestSubscript) {
        binder.charge(cost::kElement + element.operands.size() * cost::kSubscript);
        for (const syntax::Expression& subscript : element.operands)
            subscripts_.push_back(bindNumber(binder, subscript));
    }

    Variable& array(Machine& machine) const { return machine.variables[slot_]; }

    /// Reading does not make the array, so that a debugger can look without changing the run.
    std::size_t offset(Machine& machine) const {
        const Variable& variable = array(machine);
        if (variable.isArray() && variable.sizes.size() != subscripts_.size()) failCount(variable);
        std::size_t total = 0;
        for (std::size_t at = 0; at < subscripts_.size(); ++at) {
            const Number value = subscripts_[at]->evaluate(machine);
            const int size = variable.isArray() ? variable.sizes[at] : kSizeWithoutDim;
            const int subscript = number::toInteger(value).value_or(-1);
            if (subscript < lowest_ || subscript >= size) failRange(variable, value, size);
            total = total * size + subscript;
        }
        return total;
    }

    Location locate(Machine& machine) const {
        const std::size_t found = offset(machine);
        if (!array(machine).isArray())
            dimensionFromZero(machine, slot_, std::vector(subscripts_.size(), kSizeWithoutDim));
        return {slot_, false, found};
    }

    void declare(Machine& machine) const {
        std::vector<int> sizes;
        for (const NumberPtr& highest : subscripts_)
            sizes.push_back(toWord(machine, highest->evaluate(machine), "an array's size") + 1);
        if (array(machine).isArray())
            fail(ReportCode::subscriptWrong,
                 fmt::format("{} already exists, and an array can be made only once", declaration(array(machine))));
        dimensionFromZero(machine, slot_, std::move(sizes));
    }

private:
    [[noreturn]] void failCount(const Variable& variable) const {
        fail(ReportCode::subscriptWrong, fmt::format("the array is {}, but has {} here", declaration(variable),
                                                     syntax::counted(subscripts_.size(), "subscript")));
    }

    [[noreturn]] void failRange(const Variable& variable, Number subscript, int size) const {
        fail(ReportCode::subscriptWrong,
             fmt::format("this subscript of {} must be from {} to {}, not {}",
                         variable.isArray() ? declaration(variable) : variable.name + "), which has no DIM,",
                         lowest_, size - 1, number::toText(subscript)));
    }

    Slot slot_;
    int lowest_;
    std::vector<NumberPtr> subscripts_;
};

}  // namespace

NumberPtr bindNumberElement(Binder& binder, const syntax::Expression& element) {
    return numberNode([bound = Element(binder, element)](Machine& machine) {
        const std::size_t offset = bound.offset(machine);
        const Variable& array = bound.array(machine);
        return array.isArray() ? array.elements[offset] : Number();
    });
}

StringPtr bindStringElement(Binder& binder, const syntax::Expression& element) {
    return stringNode([bound = Element(binder, element)](Machine& machine, std::string&) {
        const std::size_t offset = bound.offset(machine);
        const Variable& array = bound.array(machine);
        return array.isArray() ? std::string_view(array.strings[offset]) : std::string_view();
    });
}

TargetPtr bindElementTarget(Binder& binder, const syntax::Expression& element) {
    return targetNode([bound = Element(binder, element)](Machine& machine) { return bound.locate(machine); });
}

ActionPtr bindLetElement(Binder& binder, const syntax::Expression& element, const syntax::Expression& value) {
    return action([bound = Element(binder, element), number = bindNumber(binder, value)](Machine& machine) {
        const Location location = bound.locate(machine);
        store(machine, location, number->evaluate(machine));
    });
}

ActionPtr bindDimList(Binder& binder, const syntax::Statement& statement) {
    binder.charge(cost::kDim);
    std::vector<Element> arrays;
    for (const syntax::Expression& array : statement.operands) arrays.emplace_back(binder, array);
    return action([arrays = std::move(arrays)](Machine& machine) {
        for (const Element& array : arrays) array.declare(machine);
    });
}

}  // namespace inkey::runtime::microsoft
