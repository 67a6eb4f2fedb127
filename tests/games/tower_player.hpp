// A player of programs/tower.bas, who clears each floor and fights every boss.
#pragma once

#include "interpreter/runtime/machine.hpp"
#include "tests/games/floor_plan.hpp"

namespace inkey::tests::tower {

FloorPlan wholeFloor(const runtime::Machine& machine);
Spot hero(const runtime::Machine& machine);
bool isOfferedBoss(const runtime::Machine& machine);
bool isDead(const runtime::Machine& machine);

char chooseKey(const runtime::Machine& machine);

}  // namespace inkey::tests::tower
