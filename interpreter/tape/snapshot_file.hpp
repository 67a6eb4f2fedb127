// The bytes of .z80, .sna and .szx files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/tape/snapshot.hpp"

namespace inkey::tape {

/// Unpacks a zlib stream. It gives nothing for more than `limit` bytes, and may throw std::runtime_error.
using Inflate = std::optional<std::string> (*)(std::string_view packed, std::size_t limit);

/// Gives nothing for a file of another format, and throws std::runtime_error with the cause for a bad one.
std::optional<Snapshot> readSnapshot(std::string_view bytes, std::string_view name, Inflate inflate);

}  // namespace inkey::tape
