// Finding an element of an array.
#pragma once

#include <span>
#include <vector>

#include "interpreter/runtime/nodes/leaves.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {

/// The position of the element, or of the row if there is one subscript too few. Checks the range of each.
std::size_t offsetOfElement(Machine& machine, const Variable& array, std::span<const Number> subscripts);

/// For any subscripts, with every check.
Number& elementAt(Machine& machine, Handle handle, std::span<const Number> subscripts);
[[noreturn]] void failSubscriptCount(const Variable& array, std::size_t given);

/// Tells the compiler that this is not null, which spares the callers of find() a second test.
inline Number* inArray(Variable& array, std::uint64_t offset) {
    Number* const element = array.elements.data() + offset;
    if (!element) __builtin_unreachable();
    return element;
}

/// A variable plus a small constant, which is what most subscripts are: i, i+1, y-1.
struct Shifted {
    Handle handle;
    std::int64_t shiftFromOne;

    /// Counted from 0. It is right if it turns out to be in range, as only a small number can be.
    std::uint64_t offset(Machine& machine) const {
        return static_cast<std::uint64_t>(machine.variables.at(handle).value.bits()) + shiftFromOne;
    }
    Number operator()(Machine& machine) const;
};

// Each kind of element has find(), which is quick and may give null, and locate(), which makes every check.

struct ListElement {
    Handle handle;
    Shifted subscript;

    Number* find(Machine& machine) const {
        const std::uint64_t at = subscript.offset(machine);
        Variable& array = machine.variables.at(handle);
        return at < array.length ? inArray(array, at) : nullptr;
    }
    [[gnu::cold]] Number& locate(Machine& machine) const;
};

struct TableElement {
    Handle handle;
    Shifted rowSubscript;
    Shifted columnSubscript;

    Number* find(Machine& machine) const {
        const std::uint64_t row = rowSubscript.offset(machine);
        const std::uint64_t column = columnSubscript.offset(machine);
        Variable& array = machine.variables.at(handle);
        return row < array.rows && column < array.columns ? inArray(array, row * array.columns + column) : nullptr;
    }
    [[gnu::cold]] Number& locate(Machine& machine) const;
};

struct AnyElement {
    Handle handle;
    std::vector<NumberPtr> subscripts;

    static Number* find(Machine& /*machine*/) { return nullptr; }
    Number& locate(Machine& machine) const;
};

/// An element as an operand.
template <typename Kind>
struct Element {
    Kind kind;

    Number guess(Machine& machine) const {
        const Number* const found = kind.find(machine);
        return found ? *found : kUnset;
    }
    [[gnu::always_inline]] Number operator()(Machine& machine) const {
        const Number* const found = kind.find(machine);
        return found ? *found : kind.locate(machine);
    }
};

/// Whether it is an element with this many subscripts, all of them Shifted.
bool isQuickElement(const Binder& binder, const syntax::Expression& expression, std::size_t subscripts);
ListElement bindListElement(Binder& binder, const syntax::Expression& element);
TableElement bindTableElement(Binder& binder, const syntax::Expression& element);
AnyElement bindAnyElement(Binder& binder, const syntax::Expression& element);

/// Calls `use` with one of the three kinds.
template <typename Use>
auto withElement(Binder& binder, const syntax::Expression& element, Use use) {
    if (isQuickElement(binder, element, 1)) return use(bindListElement(binder, element));
    if (isQuickElement(binder, element, 2)) return use(bindTableElement(binder, element));
    return use(bindAnyElement(binder, element));
}

}  // namespace inkey::runtime
