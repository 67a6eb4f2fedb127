// The formats that libspectrum reads, and what their readers share.
#pragma once

#include <libspectrum.h>

#include <optional>
#include <string_view>

#include "interpreter/tape/tape_file.hpp"

namespace inkey::system {

/// Gives nothing for a file of another format, and throws std::runtime_error with the cause for a bad one.
std::optional<tape::TapeFile> readForeignTape(std::string_view bytes, std::string_view name);

/// To be called before the library is. Its complaints then go to `check`, and not to standard error.
void startLibspectrum();

/// Throws std::runtime_error with "the `what` is cut short or corrupt" and the library's reason.
void check(libspectrum_error error, std::string_view what);

inline const libspectrum_byte* bytesFor(std::string_view bytes) {
    return reinterpret_cast<const libspectrum_byte*>(bytes.data());
}

}  // namespace inkey::system
