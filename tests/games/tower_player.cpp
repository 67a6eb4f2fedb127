#include "tests/games/tower_player.hpp"

#include <stdexcept>

#include "tests/games/game_state.hpp"

namespace inkey::tests::tower {
namespace {

constexpr int kBossOfferLine = 4150;
constexpr int kNewLevelLine = 5020;
constexpr int kBeforeFirstUdg = 143;
enum Potion { healing = 1, shielding, strength, agility, luck };

Tile tileOf(unsigned char symbol) {
    switch (symbol - kBeforeFirstUdg) {
    case 1: return Tile::wall;
    case 2:
    case 3:
    case 4: return Tile::ground;
    case 5: return Tile::stairs;
    case 7:
    case 8: return Tile::item;
    default: return symbol == ' ' ? Tile::dark : Tile::monster;
    }
}

std::optional<Potion> choosePotion(const runtime::Machine& machine, bool foeIsNear) {
    const auto has = [&](Potion potion) { return elementIn(machine, "p(", potion) > 0; };
    if (has(healing) && 2 * numberIn(machine, "health") <= numberIn(machine, "full")) return healing;
    if (!foeIsNear || numberIn(machine, "boss") == 0) return std::nullopt;
    for (const Potion potion : {shielding, strength, agility, luck})
        if (has(potion)) return potion;
    return std::nullopt;
}

char chooseAction(const runtime::Machine& machine) {
    const FloorPlan plan = wholeFloor(machine);
    const std::optional<Route> toFoe = plan.route(hero(machine), Tile::monster, Fighting::avoided);
    const bool foeIsNear = toFoe && toFoe->steps == 1;
    if (const std::optional<Potion> potion = choosePotion(machine, foeIsNear))
        return static_cast<char>('0' + *potion);
    if (toFoe) return toFoe->firstKey;
    for (const Tile goal : {Tile::item, Tile::stairs})
        if (const std::optional<Route> route = plan.route(hero(machine), goal, Fighting::avoided))
            return route->firstKey;
    throw std::runtime_error("the hero has nowhere to go");
}

}  // namespace

FloorPlan wholeFloor(const runtime::Machine& machine) { return {variableIn(machine, "m$"), tileOf}; }

Spot hero(const runtime::Machine& machine) { return {numberIn(machine, "col"), numberIn(machine, "row")}; }

bool isOfferedBoss(const runtime::Machine& machine) { return askingLine(machine) == kBossOfferLine; }

bool isDead(const runtime::Machine& machine) { return numberIn(machine, "health") < 1; }

char chooseKey(const runtime::Machine& machine) {
    if (isOfferedBoss(machine)) return 'f';
    // Strength, agility and strength's potential, in turn.
    if (askingLine(machine) == kNewLevelLine) return "412"[numberIn(machine, "level") % 3];
    return chooseAction(machine);
}

}  // namespace inkey::tests::tower
