#include "interpreter/runtime/nodes/elements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "interpreter/number/text.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/basic/operators.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::runtime {
namespace {

std::string arrayName(const Variable& array) {
    return array.isString() ? array.name : array.name.substr(0, array.name.size() - 1);
}

/// Such as "a(4): a has 3 elements".
[[noreturn]] void failSubscript(ReportCode code, const Variable& array, std::span<const Number> subscripts) {
    std::vector<std::string> written;
    for (const Number subscript : subscripts) written.push_back(number::toText(subscript));
    const bool tooLow =
        std::ranges::any_of(subscripts, [](Number subscript) { return subscript.toDouble() < 0.5; });
    fail(code, fmt::format("{0}({1}): {0} has {2} element{3}{4}", arrayName(array), fmt::join(written, ","),
                           fmt::join(array.sizes, " by "), array.sizes == std::vector{1} ? "" : "s",
                           tooLow ? ", numbered from 1" : ""));
}

bool isShifted(const Binder& binder, const syntax::Expression& subscript) {
    using syntax::Op;
    if (subscript.op != Op::add && subscript.op != Op::subtract) return isScalar(binder, subscript);
    const syntax::Expression& shift = subscript.operands[1];
    return isScalar(binder, subscript.operands[0]) && shift.op == Op::numberLiteral && shift.value.isSmall() &&
           !shift.value.isZero();
}

Shifted bindShifted(Binder& binder, const syntax::Expression& subscript) {
    if (subscript.op == syntax::Op::variable) return {binder.slot(subscript), -1};
    const bool adds = subscript.op == syntax::Op::add;
    binder.charge(adds ? operators::Add::kCost : operators::Subtract::kCost);
    const std::int64_t shift = bindConstant(binder, subscript.operands[1]).value.bits();
    return {binder.slot(subscript.operands[0]), (adds ? shift : -shift) - 1};
}

Slot bindArray(Binder& binder, const syntax::Expression& element) {
    binder.charge(cost::kElement + element.operands.size() * cost::kSubscript);
    return binder.slot(element);
}

}  // namespace

void failSubscriptCount(const Variable& array, std::size_t given) {
    fail(ReportCode::subscriptWrong, fmt::format("{0} was made by DIM {0}({1}), but has {2} here", arrayName(array),
                                                 fmt::join(array.sizes, ","), syntax::counted(given, "subscript")));
}

std::size_t offsetOfElement(Machine& machine, const Variable& array, std::span<const Number> subscripts) {
    std::size_t offset = 0;
    for (std::size_t at = 0; at < std::min(subscripts.size(), array.sizes.size()); ++at) {
        if (!subscripts[at].isSmall()) machine.clock.now += cost::kRounding;
        const int subscript = number::toInteger(subscripts[at]).value_or(-1);
        if (subscript < 0) failSubscript(ReportCode::integerOutOfRange, array, subscripts);
        if (subscript == 0 || subscript > array.sizes[at])
            failSubscript(ReportCode::subscriptWrong, array, subscripts);
        offset = offset * array.sizes[at] + subscript - 1;
    }
    return offset;
}

Number& elementAt(Machine& machine, Handle handle, std::span<const Number> subscripts) {
    Variable& array = machine.variables.at(handle);
    if (!array.exists()) failNotFound(array);
    const std::size_t offset = offsetOfElement(machine, array, subscripts);
    if (subscripts.size() != array.sizes.size()) failSubscriptCount(array, subscripts.size());
    return array.elements[offset];
}

bool isQuickElement(const Binder& binder, const syntax::Expression& expression, std::size_t subscripts) {
    return expression.op == syntax::Op::element && expression.operands.size() == subscripts &&
           std::ranges::all_of(expression.operands, [&](const auto& each) { return isShifted(binder, each); });
}

ListElement bindListElement(Binder& binder, const syntax::Expression& element) {
    return {bindArray(binder, element), bindShifted(binder, element.operands[0])};
}

TableElement bindTableElement(Binder& binder, const syntax::Expression& element) {
    return {bindArray(binder, element), bindShifted(binder, element.operands[0]),
            bindShifted(binder, element.operands[1])};
}

AnyElement bindAnyElement(Binder& binder, const syntax::Expression& element) {
    AnyElement any{bindArray(binder, element)};
    for (const syntax::Expression& subscript : element.operands)
        any.subscripts.push_back(bindNumber(binder, subscript));
    return any;
}

Number Shifted::operator()(Machine& machine) const {
    const Number value = Scalar{handle}(machine);
    const Number shift = Number::small(shiftFromOne + 1);
    return shift.isZero() ? value : operators::Add::apply(machine, value, shift);
}

Number& ListElement::locate(Machine& machine) const {
    return elementAt(machine, handle, std::array{subscript(machine)});
}

Number& TableElement::locate(Machine& machine) const {
    return elementAt(machine, handle, std::array{rowSubscript(machine), columnSubscript(machine)});
}

Number& AnyElement::locate(Machine& machine) const {
    if (subscripts.size() > 2) return elementAt(machine, handle, evaluateAll(machine, subscripts));
    const Number first = subscripts[0]->evaluate(machine);
    if (subscripts.size() == 2)
        return elementAt(machine, handle, std::array{first, subscripts[1]->evaluate(machine)});
    Variable& array = machine.variables.at(handle);
    const std::uint64_t at = static_cast<std::uint64_t>(first.bits()) - 1;
    return at < array.length ? array.elements[at] : elementAt(machine, handle, std::array{first});
}

}  // namespace inkey::runtime
