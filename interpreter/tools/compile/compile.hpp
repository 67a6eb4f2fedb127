// From Sinclair BASIC to Z80 code that gives the same answers. docs/compiling.md has the stages.
#pragma once

#include "interpreter/source/rewrite.hpp"

namespace inkey::compile {

constexpr int kMostTurns = 50;

struct Options {
    int turnsPerSecond = 0;  ///< To hold an action game to; 0 lets it run free.
};

/// Gives the program its compiled form, or adds an error to its diagnostics.
source::Rewritten compile(source::Loaded& loaded, const Options& options = {});

}  // namespace inkey::compile
