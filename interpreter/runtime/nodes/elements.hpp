// Finding an element of an array.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "interpreter/runtime/nodes/operands.hpp"

namespace inkey::runtime {

/// The position of the element, or of the row if there is one subscript too few. Checks the range of each.
std::size_t offsetOfElement(Machine& machine, const Variable& array, std::span<const Number> subscripts);

/// For any subscripts, with every check.
Number& elementAt(Machine& machine, Handle handle, std::span<const Number> subscripts);
[[noreturn]] void failSubscriptCount(const Variable& array, std::size_t given);

constexpr bool isBetweenOneAnd(Number subscript, std::uint32_t size) {
    return static_cast<std::uint64_t>(subscript.bits()) - 1 < size;
}

/// A variable plus a small constant, which is what most subscripts are: i, i+1, y-1.
struct Shifted {
    Handle handle;
    std::int64_t shift;

    /// Right if it turns out to be in range, as only a small number can be.
    Number guess(Machine& machine) const {
        return Number::fromBits(machine.variables.at(handle).value.bits() + shift);
    }
    Number operator()(Machine& machine) const;
};

bool isShifted(const Binder& binder, const syntax::Expression& subscript);
Shifted bindShifted(Binder& binder, const syntax::Expression& subscript);

struct ListElement {
    Handle handle;
    Shifted subscript;

    Number& operator()(Machine& machine) const {
        const Number at = subscript.guess(machine);
        Variable& array = machine.variables.at(handle);
        return isBetweenOneAnd(at, array.length) ? array.elements[at.bits() - 1] : inGeneral(machine);
    }
    [[gnu::cold]] Number& inGeneral(Machine& machine) const;
};

struct TableElement {
    Handle handle;
    Shifted rowSubscript;
    Shifted columnSubscript;

    Number& operator()(Machine& machine) const {
        const Number row = rowSubscript.guess(machine);
        const Number column = columnSubscript.guess(machine);
        Variable& array = machine.variables.at(handle);
        if (!isBetweenOneAnd(row, array.rows) || !isBetweenOneAnd(column, array.columns)) return inGeneral(machine);
        return array.elements[(row.bits() - 1) * array.columns + column.bits() - 1];
    }
    [[gnu::cold]] Number& inGeneral(Machine& machine) const;
};

struct AnyElement {
    Handle handle;
    std::vector<NumberPtr> subscripts;
    Number& operator()(Machine& machine) const;
};

/// Calls `use` with a function object that gives a reference to the element.
template <typename Use>
auto withElement(Binder& binder, const syntax::Expression& element, Use use) {
    const Slot slot = binder.slot(element);
    const auto& subscripts = element.operands;
    binder.charge(cost::kElement + subscripts.size() * cost::kSubscript);
    const bool simple = std::ranges::all_of(subscripts, [&](const auto& each) { return isShifted(binder, each); });
    if (simple && subscripts.size() == 1) return use(ListElement{slot, bindShifted(binder, subscripts[0])});
    if (simple && subscripts.size() == 2)
        return use(TableElement{slot, bindShifted(binder, subscripts[0]), bindShifted(binder, subscripts[1])});
    AnyElement any{slot};
    for (const syntax::Expression& subscript : subscripts) any.subscripts.push_back(bindNumber(binder, subscript));
    return use(std::move(any));
}

}  // namespace inkey::runtime
