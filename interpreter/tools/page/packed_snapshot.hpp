// A snapshot as a page carries it. A page has none of the libraries that read an emulator's formats.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/tape/snapshot.hpp"

namespace inkey::page {

/// Ends the name of a page's program, if that is a packed snapshot.
constexpr std::string_view kPackedSnapshotExtension = ".snapshot";

std::string pack(const tape::Snapshot& snapshot);
/// Throws std::out_of_range if the bytes are cut short.
tape::Snapshot unpack(std::string_view bytes);

}  // namespace inkey::page
