// What a game LOADs as it runs, which has to go wherever the game goes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/convert/release.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::convert {

/// Looks beside the game, as its LOAD would. Throws std::runtime_error for a file that cannot be read.
using FindFile = std::function<std::optional<tape::FoundTape>(const tape::Header& wanted)>;

struct LoadedFiles {
    tape::Tape blocks;               ///< To follow the game, in the order of its LOADs.
    std::vector<std::string> files;  ///< Those of them that `find` gave.
    std::vector<source::Diagnostic> diagnostics;
};

/// Follows each LOAD and MERGE, also in the programs that they bring in. `present` is on the game's tape already.
/// A part that the game asks for by name is marked as not for the loader.
LoadedFiles gatherFiles(const source::Loaded& game, const tape::Tape& present, std::vector<Part>& parts,
                        const FindFile& find);

inline std::string noteOfLoaded(const std::string& file) {
    return file + " goes in too, since the program loads it";
}

}  // namespace inkey::convert
