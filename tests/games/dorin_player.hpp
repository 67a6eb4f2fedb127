// A sensible player of programs/dorin.bas, who knows only what the fog has given up.
#pragma once

#include "interpreter/runtime/machine.hpp"
#include "tests/games/floor_plan.hpp"

namespace inkey::tests::dorin {

/// The floor as it is, fog or no fog.
FloorPlan wholeFloor(const runtime::Machine& machine);
Spot player(const runtime::Machine& machine);
bool isOver(const runtime::Machine& machine);

/// Takes every chest and explores every corner that needs no fight, then fights only to reach the stairs.
char chooseKey(const runtime::Machine& machine);

}  // namespace inkey::tests::dorin
