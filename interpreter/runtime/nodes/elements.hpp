// Finding an element of an array.
#pragma once

#include <span>
#include <vector>

#include "interpreter/runtime/nodes/operands.hpp"

namespace inkey::runtime {

/// The position of the element, or of the row if there is one subscript too few. Checks the range of each.
std::size_t offsetOfElement(Machine& machine, const Variable& array, std::span<const Number> subscripts);

/// For any subscripts, with every check.
Number& elementAt(Machine& machine, Slot slot, std::span<const Number> subscripts);
[[noreturn]] void failSubscriptCount(const Variable& array, std::size_t given);

constexpr bool isBetweenOneAnd(Number subscript, std::uint32_t size) {
    return static_cast<std::uint64_t>(subscript.bits()) - 1 < size;
}

template <typename Subscript>
struct ListElement {
    Slot slot;
    Subscript subscript;
    [[gnu::always_inline]] Number& operator()(Machine& machine) const {
        const Number at = subscript(machine);
        Variable& array = machine.variables[slot];
        if (isBetweenOneAnd(at, array.length)) [[likely]]
            return array.elements[at.bits() - 1];
        return elementAt(machine, slot, std::array{at});
    }
};

template <typename RowSubscript, typename ColumnSubscript>
struct TableElement {
    Slot slot;
    RowSubscript rowSubscript;
    ColumnSubscript columnSubscript;
    [[gnu::always_inline]] Number& operator()(Machine& machine) const {
        const Number row = rowSubscript(machine);
        const Number column = columnSubscript(machine);
        Variable& array = machine.variables[slot];
        if (isBetweenOneAnd(row, array.rows) && isBetweenOneAnd(column, array.columns)) [[likely]]
            return array.elements[(row.bits() - 1) * array.columns + column.bits() - 1];
        return elementAt(machine, slot, std::array{row, column});
    }
};

struct AnyElement {
    Slot slot;
    std::vector<NumberPtr> subscripts;
    Number& operator()(Machine& machine) const;
};

/// Calls `use` with a function object that gives a reference to the element.
template <typename Use>
auto withElement(Binder& binder, const syntax::Expression& element, Use use) {
    const Slot slot = binder.slot(element);
    const auto& subscripts = element.operands;
    binder.charge(cost::kElement + subscripts.size() * cost::kSubscript);
    if (subscripts.size() > 2) {
        AnyElement any{slot};
        for (const syntax::Expression& subscript : subscripts)
            any.subscripts.push_back(bindNumber(binder, subscript));
        return use(std::move(any));
    }
    return withScalarOrSubtree(binder, subscripts[0], [&]<typename First>(First first) {
        if (subscripts.size() == 1) return use(ListElement<First>{slot, std::move(first)});
        return withScalarOrSubtree(binder, subscripts[1], [&]<typename Second>(Second second) {
            return use(TableElement<First, Second>{slot, std::move(first), std::move(second)});
        });
    });
}

}  // namespace inkey::runtime
