// The ways of moving through a run, and where each of them ends.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

enum class Motion {
    step,
    next,    ///< Over GO SUB.
    finish,  ///< Out of the subroutine, or in machine code out of the routine.
    resume,
    until,            ///< To a place, or with none to a later statement, which leaves a loop.
    stepInstruction,  ///< In BASIC, a statement counts as one.
    nextInstruction,  ///< Over CALL, RST, USR, an interrupt, and all the turns of LDIR.
    back,
    backInstruction,
    reverseNext,
    reverseFinish,  ///< To the GO SUB, CALL or USR that led here.
    reverseResume,
};

constexpr bool goesBack(Motion motion) { return motion >= Motion::back; }

struct Goal {
    /// Whether the machine is at a place to land. If it is empty, those are the breakpoints and watchpoints.
    std::function<bool(const runtime::Machine&)> isMet;
    /// The motion ends at the last of this many landings.
    std::uint64_t count = 1;
    /// If there is one, no landing is under more GO SUBs than this, or than the landing before it.
    std::optional<std::size_t> deepest;
    /// Whether instructions are places to land, as well as statements.
    bool followsCode = false;

    bool landsAt(const runtime::Machine& machine) const;
};

/// Throws UserError.
Goal goalOf(Motion motion, std::optional<runtime::Place> place, const runtime::Machine& from);

}  // namespace inkey::debug
