// A floor of Dorin or the tower, and the ways across it.
#pragma once

#include <optional>
#include <vector>

#include "interpreter/runtime/state/variables.hpp"

namespace inkey::tests {

enum class Tile { dark, wall, ground, item, monster, stairs };

/// Counted from 1, as the games do.
struct Spot {
    int x = 0;
    int y = 0;
};

enum class Fighting { avoided, allowed };

struct Route {
    char firstKey = 0;
    int steps = 0;
};

class FloorPlan {
public:
    /// Both games keep a map as a character array with three characters to a cell, of which the last is its symbol.
    FloorPlan(const runtime::Variable& map, Tile (*tileOf)(unsigned char symbol));

    std::vector<Spot> find(Tile tile) const;

    /// A shortest walk to such a tile. It never crosses the stairs, which would end the floor.
    std::optional<Route> route(Spot from, Tile goal, Fighting fighting) const;

private:
    int width_;
    std::vector<Tile> tiles_;
};

}  // namespace inkey::tests
