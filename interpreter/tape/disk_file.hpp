// A file from a +3's disk, or a Next's card: 128 bytes of header, then what a block of tape would hold.
#pragma once

#include <string_view>

#include "interpreter/tape/tape_file.hpp"

namespace inkey::tape {

bool isDiskFile(std::string_view bytes);

/// As a header with this name and a block of data; or no blocks, and the damage.
TapeFile decodeDiskFile(std::string_view bytes, std::string_view name);

}  // namespace inkey::tape
