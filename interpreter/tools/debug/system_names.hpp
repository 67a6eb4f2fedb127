// The system variables by the names in the Spectrum's manual.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "interpreter/runtime/state/hardware.hpp"

namespace inkey::debug {

/// A number in memory, low byte first.
struct Field {
    std::string_view name;
    runtime::Address address = 0;
    int size = 1;
    std::string_view meaning;

    int read(const runtime::Memory& memory) const;
};

std::span<const Field> systemVariables();

/// Case, spaces, hyphens and underscores make no difference.
std::optional<Field> systemVariable(std::string_view name);

}  // namespace inkey::debug
