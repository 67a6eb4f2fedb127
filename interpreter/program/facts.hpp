// All that is known of a program without running it. This is where a tool starts.
#pragma once

#include <optional>
#include <vector>

#include "interpreter/program/constants.hpp"
#include "interpreter/program/control_flow.hpp"
#include "interpreter/program/outline.hpp"
#include "interpreter/program/uses.hpp"
#include "interpreter/tape/loaded_program.hpp"

namespace inkey::program {

struct Facts {
    explicit Facts(const tape::LoadedProgram& loaded)
        : outline(loaded.program),
          saved(savedIn(loaded.variables)),
          autostart(loaded.autostart),
          model(loaded.model) {}

    const Outline outline;
    const std::vector<tape::SavedVariable> saved;
    const std::optional<int> autostart;
    const syntax::Model model;
    const Constants constants{outline, saved};
    const ControlFlow flow{outline, constants, autostart};

private:
    static std::vector<tape::SavedVariable> savedIn(std::string_view bytes) { return tape::decodeVariables(bytes); }
};

}  // namespace inkey::program
