// Reads .z80, .sna and .szx files.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/tape/snapshot.hpp"

namespace inkey::system {

/// Nothing if the file is none of these. Throws std::runtime_error with the cause if it is a bad one.
std::optional<tape::Snapshot> readSnapshot(std::string_view bytes, std::string_view name);

}  // namespace inkey::system
