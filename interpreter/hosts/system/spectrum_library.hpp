// What the readers that use libspectrum share.
#pragma once

#include <libspectrum.h>

#include <string_view>

namespace inkey::system {

/// To be called before the library is. Its complaints then go to `check`, and not to standard error.
void startLibspectrum();

/// Throws std::runtime_error with "the `what` is cut short or corrupt" and the library's reason.
void check(libspectrum_error error, std::string_view what);

inline const libspectrum_byte* bytesFor(std::string_view bytes) {
    return reinterpret_cast<const libspectrum_byte*>(bytes.data());
}

}  // namespace inkey::system
