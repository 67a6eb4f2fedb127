// Values and variables as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// What stands for the value of something that does not exist yet.
constexpr std::string_view kNoValue = "(none)";

struct Shown {
    std::string name;  ///< As evaluate(), Debugger::set and Watchpoint::target take it.
    std::string value;
    std::string detail;        ///< A FOR's limit and step, or a system variable's address.
    std::size_t elements = 0;  ///< How many an array has. Its name is like "a()" and its value like "DIM a(3,4)".
};

Shown show(const runtime::Variable& variable);
/// The same, with a Microsoft loop's limit and step, which the variable does not hold.
Shown show(const runtime::Variables& variables, const runtime::Variable& variable);

/// The subscripts that pick an element. The rows of a character array count as its elements.
struct Shape {
    std::vector<int> sizes;
    int firstSubscript = 1;

    std::size_t count() const;
    /// Such as "2,3", for the element at this place in the order of memory.
    std::string subscripts(std::size_t index) const;
};

/// It has no sizes for a variable that is shown whole.
Shape shapeOf(const runtime::Variable& variable);
Shown showElement(const runtime::Variable& array, std::size_t index);

bool holdTheSame(const runtime::Variable& one, const runtime::Variable& other);

/// The variable that a name such as "total", "a$" or "a()" means, if that name is known.
const runtime::Variable* findVariable(const runtime::Variables& variables, std::string_view name);

}  // namespace inkey::debug
