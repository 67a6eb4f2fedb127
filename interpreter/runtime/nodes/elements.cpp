#include "interpreter/runtime/nodes/elements.hpp"

#include <fmt/format.h>

#include "interpreter/number/text.hpp"
#include "interpreter/runtime/integers.hpp"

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

}  // namespace

void failSubscriptCount(const Variable& array, std::size_t given) {
    fail(ReportCode::subscriptWrong,
         fmt::format("{0} was made by DIM {0}({1}), but has {2} subscript{3} here", arrayName(array),
                     fmt::join(array.sizes, ","), given, given == 1 ? "" : "s"));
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

Number& elementAt(Machine& machine, Slot slot, std::span<const Number> subscripts) {
    Variable& array = machine.variables[slot];
    if (!array.exists()) failNotFound(array);
    const std::size_t offset = offsetOfElement(machine, array, subscripts);
    if (subscripts.size() != array.sizes.size()) failSubscriptCount(array, subscripts.size());
    return array.elements[offset];
}

Number& AnyElement::operator()(Machine& machine) const {
    return elementAt(machine, slot, evaluateAll(machine, subscripts));
}

}  // namespace inkey::runtime
