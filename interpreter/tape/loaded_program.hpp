#pragma once

#include <memory>
#include <optional>
#include <string>

#include "interpreter/syntax/model.hpp"
#include "interpreter/syntax/program.hpp"
#include "interpreter/tape/blocks.hpp"
#include "interpreter/tape/preload.hpp"

namespace inkey::tape {

struct Compiled;
struct Snapshot;

/// All that a file gives the machine.
struct LoadedProgram {
    syntax::Program program;
    std::string name;       ///< The name on its tape header.
    std::string variables;  ///< Saved with it, as decodeVariables reads them.
    /// The line to GO TO, keeping the variables. With none, the program is RUN.
    std::optional<int> autostart;
    Tape restOfTape;  ///< The blocks after it, for its own LOADs.
    /// What its header holds in place of an autostart line. SAVE leaves the low byte to chance.
    std::uint16_t noAutostart = Header::kNoAutostart;
    syntax::Model model = syntax::Model::automatic;  ///< As the user chose, or as a snapshot says.
    /// The machine that the program was found in, if it came from a snapshot.
    std::shared_ptr<const Snapshot> snapshot;
    /// The program area as a tape held it, which may have more in it than `program`, such as machine code.
    std::string storedLines;
    Preload preload;  ///< What its text asks for.
    /// If it has been compiled: what runs, or goes on a tape, in place of its lines and variables.
    std::shared_ptr<const Compiled> compiled;

    /// Whether its program area has more in it than its lines.
    bool hasStrayBytes() const { return !storedLines.empty() && storedLines != toMemory(program); }
};

}  // namespace inkey::tape
