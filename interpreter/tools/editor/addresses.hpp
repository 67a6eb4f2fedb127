// What a Spectrum keeps at the addresses that programs PEEK and POKE.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inkey::editor {

struct AddressNote {
    std::string name;  ///< Such as "FRAMES+1".
    std::string meaning;
};

/// For a system variable, and for the screen and the user-defined graphics.
std::optional<AddressNote> describeAddress(int address);

}  // namespace inkey::editor
