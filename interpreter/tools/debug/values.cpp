#include "interpreter/tools/debug/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <numeric>

#include "interpreter/driver/describe.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::debug {
namespace {

using runtime::Variable;

std::string stemOf(const Variable& variable) { return variable.name.substr(0, variable.name.find('(')); }

std::string declarationOf(const Variable& array) {
    std::vector<int> highest = array.sizes;
    for (int& size : highest) size += array.base - 1;
    return fmt::format("DIM {}({})", stemOf(array), fmt::join(highest, ","));
}

bool isCharacterArray(const Variable& variable) { return variable.isArray() && variable.name.ends_with('$'); }

std::string describeLoop(const runtime::Loop& loop) {
    return loop.isOpen()
               ? fmt::format("FOR to {} step {}", driver::valueAsText(loop.limit), driver::valueAsText(loop.step))
               : "";
}

}  // namespace

Shown show(const Variable& variable) {
    const Shape shape = shapeOf(variable);
    const std::string stem = stemOf(variable);
    if (!variable.exists()) return {variable.name == stem ? stem : stem + "()", std::string(kNoValue)};
    if (!shape.sizes.empty()) return {stem + "()", declarationOf(variable), {}, shape.count()};
    if (variable.isString()) return {stem, driver::valueAsText(variable.text)};
    return {stem, driver::valueAsText(variable.value), describeLoop(variable.loop)};
}

Shown show(const runtime::Variables& variables, const Variable& variable) {
    Shown shown = show(variable);
    for (const runtime::StackedLoop& stacked : variables.loops())
        if (&variables[stacked.slot] == &variable) shown.detail = describeLoop(stacked.loop);
    return shown;
}

std::size_t Shape::count() const {
    return std::accumulate(sizes.begin(), sizes.end(), std::size_t{1}, std::multiplies<>());
}

std::string Shape::subscripts(std::size_t index) const {
    std::vector<std::size_t> parts(sizes.size());
    for (std::size_t at = sizes.size(); at-- > 0; index /= sizes[at])
        parts[at] = index % sizes[at] + firstSubscript;
    return fmt::format("{}", fmt::join(parts, ","));
}

Shape shapeOf(const Variable& variable) {
    Shape shape{variable.sizes, variable.base};
    if (isCharacterArray(variable)) shape.sizes.pop_back();
    return shape;
}

Shown showElement(const Variable& array, std::size_t index) {
    const std::string name = fmt::format("{}({})", stemOf(array), shapeOf(array).subscripts(index));
    if (!array.isString()) return {name, driver::valueAsText(array.elements[index])};
    if (!isCharacterArray(array)) return {name, driver::valueAsText(array.strings[index])};
    const std::size_t length = array.sizes.back();
    return {name, driver::valueAsText(array.text.substr(index * length, length))};
}

bool holdTheSame(const Variable& one, const Variable& other) {
    return one.value == other.value && one.exists() == other.exists() && one.text == other.text &&
           one.sizes == other.sizes && one.elements == other.elements && one.strings == other.strings;
}

const Variable* findVariable(const runtime::Variables& variables, std::string_view name) {
    std::string stored = syntax::foldedName(name);
    if (stored.ends_with("()")) stored.pop_back();
    std::optional<runtime::Slot> slot = variables.find(stored);
    if (!slot && stored.ends_with("$(")) slot = variables.find(stored.substr(0, stored.size() - 1));
    if (!slot) slot = variables.find(stored + '(');
    return slot ? &variables[*slot] : nullptr;
}

}  // namespace inkey::debug
