// What the explorer knows of a program without running it.
#pragma once

#include <memory>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/tools/explore/dice.hpp"
#include "interpreter/tools/explore/hints.hpp"
#include "interpreter/tools/explore/liveness.hpp"

namespace inkey::explore {

/// Tells apart the programs that one run may load. A POKE that moves no statement leaves it as it was.
Hash layoutOf(const runtime::Code& code);

struct Survey {
    explicit Survey(const runtime::Machine& machine);

    /// Whether the step is a statement that coverage counts.
    bool counts(runtime::Index step) const { return step < outline.end() && !isInert(outline[step].command); }
    /// Whether the value may come from the keyboard.
    bool mayBeTyped(runtime::Index step, const syntax::Expression& value) const;

    const std::shared_ptr<const runtime::Code> code;
    const Hash layout = layoutOf(*code);
    const program::Outline& outline = code->outline();
    const program::Constants constants{outline, {}};
    const program::ControlFlow flow{outline, constants, std::nullopt};
    const Hints hints{outline, constants};
    const Liveness liveness;
    /// The variables that can change what the program does. A score that is only printed is not one.
    VariableSet deciding;
    bool readsPorts = false;
    /// Whether a seed, or a program or some machine code that cannot be seen from here, may make a difference.
    bool mayUseSeed = false;
};

}  // namespace inkey::explore
