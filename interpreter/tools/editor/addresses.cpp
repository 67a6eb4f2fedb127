#include "interpreter/tools/editor/addresses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/debug/system_names.hpp"
#include "screen/display/layout.hpp"

namespace inkey::editor {
namespace {

constexpr int kAttributes = runtime::kDisplayAddress + screen::kBitmapBytes;
constexpr int kGraphics = 65368;

AddressNote describeSystemVariable(const debug::Field& field, int offset) {
    const std::string size = field.size == 1 ? "" : fmt::format(" of {} bytes, low byte first", field.size);
    return {offset == 0 ? std::string(field.name) : fmt::format("{}+{}", field.name, offset),
            fmt::format("A system variable{}. {}", size, field.meaning)};
}

}  // namespace

std::optional<AddressNote> describeAddress(int address) {
    for (const debug::Field& field : debug::systemVariables())
        if (address >= field.address && address < field.address + field.size)
            return describeSystemVariable(field, address - field.address);
    if (address == runtime::kDisplayAddress)
        return AddressNote{"The pixels", "The start of the screen: 6,144 bytes of eight pixels."};
    if (const int cell = address - kAttributes; cell >= 0 && cell < screen::kCells)
        return AddressNote{fmt::format("ATTR ({},{})", cell / screen::kColumns, cell % screen::kColumns),
                           "The colours of a cell: ink + 8*paper + 64*bright + 128*flash."};
    if (const int offset = address - kGraphics; offset >= 0 && offset < syntax::kUdgCount * 8)
        return AddressNote{fmt::format("USR \"{:c}\"+{}", 'a' + offset / 8, offset % 8),
                           "A row of a user-defined graphic, unless the system variable UDG has been changed."};
    return std::nullopt;
}

}  // namespace inkey::editor
