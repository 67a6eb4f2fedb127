// The one place that writes a file, and the one rule for replacing one: whatever inkey cannot make again is first
// kept beside it, as NAME.~1~.
//
// Nothing is guessed from what the old file looks like. A file carries a receipt for each piece that inkey put in
// it, which names the maker. A piece is a block of a .tap, or the whole of any other file. It may go if the new
// bytes have it too, if it is the same maker's and unchanged, or if it is what the user has been editing.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tape/formats.hpp"

namespace inkey::system {

struct Maker {
    /// What makes the file, and from what, such as "convert game.bas". Empty if it could not do so again.
    std::string name;
    /// The piece, or the whole file, of which the new bytes are a later edition; it may be empty. Without this, a
    /// file that the process has read is an input, and is not replaced.
    std::optional<std::string> edits;
};

/// Gives a notice for the user if the old file had to be kept, or else nothing. Whatever happens, the file holds
/// either its old bytes or all of the new ones. It keeps its permissions, and a symbolic link is followed. A device
/// or a pipe is written directly. Throws FileError.
[[nodiscard]] std::string writeFile(const std::filesystem::path& path, std::string_view bytes, const Maker& maker);

struct Output {
    std::filesystem::path path;  ///< Empty if it is not wanted.
    tape::Format::Holds holds = tape::Format::Holds::unknown;
};

/// Catches a slip on the command line before any work is done: an output with the name of an input, of another
/// output, or of a program or a test that is there already. Throws FileError.
void checkOutputs(const std::vector<Output>& outputs, const std::vector<std::filesystem::path>& inputs);

}  // namespace inkey::system
