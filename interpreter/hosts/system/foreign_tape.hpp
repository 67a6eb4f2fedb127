// The tape formats that only libspectrum knows: .pzx, .csw, .wav, .spc, .sta, .ltp, Z80Em's and Warajevo's.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/tape/tape_file.hpp"

namespace inkey::system {

/// Nothing if the file is none of these. Throws std::runtime_error with the cause if it is a bad one.
std::optional<tape::TapeFile> readForeignTape(std::string_view bytes, std::string_view name);

}  // namespace inkey::system
