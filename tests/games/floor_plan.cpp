#include "tests/games/floor_plan.hpp"

#include <array>
#include <utility>

namespace inkey::tests {
namespace {

constexpr int kCellLength = 3;

bool canCross(Tile tile, Fighting fighting) {
    return tile == Tile::ground || tile == Tile::item || (tile == Tile::monster && fighting == Fighting::allowed);
}

}  // namespace

FloorPlan::FloorPlan(const runtime::Variable& map, Tile (*tileOf)(unsigned char))
    : width_(map.sizes.at(1) / kCellLength) {
    for (std::size_t at = kCellLength - 1; at < map.text.size(); at += kCellLength)
        tiles_.push_back(tileOf(map.text[at]));
}

std::vector<Spot> FloorPlan::find(Tile tile) const {
    std::vector<Spot> spots;
    for (int at = 0; at < std::ssize(tiles_); ++at)
        if (tiles_[at] == tile) spots.push_back({at % width_ + 1, at / width_ + 1});
    return spots;
}

std::optional<Route> FloorPlan::route(Spot from, Tile goal, Fighting fighting) const {
    const std::array<std::pair<char, int>, 4> steps = {{{'q', -width_}, {'a', width_}, {'o', -1}, {'p', 1}}};
    std::vector<Route> routes(tiles_.size());
    std::vector<int> reached = {(from.y - 1) * width_ + from.x - 1};
    for (std::size_t done = 0; done < reached.size(); ++done) {
        const int at = reached[done];
        for (const auto& [key, offset] : steps) {
            const int next = at + offset;
            const Route onward = {done == 0 ? key : routes[at].firstKey, routes[at].steps + 1};
            if (tiles_.at(next) == goal) return onward;
            if (routes[next].steps > 0 || !canCross(tiles_[next], fighting)) continue;
            routes[next] = onward;
            reached.push_back(next);
        }
    }
    return std::nullopt;
}

}  // namespace inkey::tests
