#include "interpreter/tools/debug/system_names.hpp"

#include <array>
#include <string>

#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::debug {
namespace {

constexpr std::array kSystemVariables = {
#define SYSTEM_VARIABLE(constant, name, address, size, meaning) Field{#name, address, size, meaning},
#include "interpreter/runtime/state/system_variables.inc"
#undef SYSTEM_VARIABLE
};

std::string foldedName(std::string_view name) {
    std::string folded = syntax::foldedName(name);
    std::erase_if(folded, [](char letter) { return letter == '-' || letter == '_'; });
    return folded;
}

}  // namespace

int Field::read(const runtime::Memory& memory) const { return tape::numberIn(memory.read(address, size)); }

std::span<const Field> systemVariables() { return kSystemVariables; }

std::optional<Field> systemVariable(std::string_view name) {
    const std::string wanted = foldedName(name);
    for (const Field& field : kSystemVariables)
        if (foldedName(field.name) == wanted) return field;
    return std::nullopt;
}

}  // namespace inkey::debug
