#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "tests/games/game_state.hpp"
#include "tests/games/seeded_games.hpp"
#include "tests/games/tower_player.hpp"

namespace inkey::tests::tower {
namespace {

constexpr int kFirstBossFloor = 5;
constexpr int kMostKeys = 20'000;
/// A climb is thousands of keys long, so only one seed in this many is played to its end.
constexpr int kSeedsToAClimb = 5;

struct Walls {
    int top;
    int left;
    int bottom;
    int right;

    bool holds(Spot spot) const { return top < spot.y && spot.y < bottom && left < spot.x && spot.x < right; }
    bool overlaps(const Walls& other) const {
        return top <= other.bottom && other.top <= bottom && left <= other.right && other.left <= right;
    }
};

std::vector<Walls> roomsOf(const runtime::Machine& machine) {
    std::vector<Walls> rooms;
    for (int room = 1; room <= numberIn(machine, "rooms"); ++room)
        rooms.push_back({elementIn(machine, "t(", room), elementIn(machine, "l(", room),
                         elementIn(machine, "b(", room), elementIn(machine, "r(", room)});
    return rooms;
}

void checkFloor(const runtime::Machine& machine) {
    const FloorPlan plan = wholeFloor(machine);
    const std::vector<Walls> rooms = roomsOf(machine);
    CHECK(plan.route(hero(machine), Tile::stairs, Fighting::allowed));
    CHECK(rooms.front().holds(hero(machine)));
    CHECK(rooms.back().holds(plan.find(Tile::stairs).at(0)));
    for (std::size_t room = 0; room < rooms.size(); ++room)
        for (std::size_t earlier = 0; earlier < room; ++earlier) CHECK_FALSE(rooms[room].overlaps(rooms[earlier]));
}

void leapToFloor(Spectrum& game, int floor) {
    const Spot stairs = wholeFloor(game.machine).find(Tile::stairs).at(0);
    setNumber(game.machine, "col", stairs.x - 1);
    setNumber(game.machine, "row", stairs.y);
    setNumber(game.machine, "boss", 0);
    setNumber(game.machine, "floor", floor - 1);
    if (isOfferedBoss(game.run("p").machine)) game.run("f");
    REQUIRE(numberIn(game.machine, "floor") == floor);
}

/// Gives the time of the slowest key that stayed on its floor.
double climbUntilDead(Spectrum& game) {
    double slowest = 0;
    for (int keys = 0; !isDead(game.machine); ++keys) {
        REQUIRE(keys < kMostKeys);
        const int floor = numberIn(game.machine, "floor");
        const bool entersBossFloor = isOfferedBoss(game.machine);
        const double seconds = secondsToPlay(game, chooseKey(game.machine));
        if (numberIn(game.machine, "floor") == floor && !entersBossFloor) slowest = std::max(slowest, seconds);
    }
    return slowest;
}

TEST_CASE("every floor of the tower has stairs that can be reached, and no two rooms overlap") {
    forEachSeed(loadGame("tower"), [](Spectrum& game, int) {
        checkFloor(game.run(" ").machine);
        for (const int floor : {2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 33, 50, 100, 999}) {
            CAPTURE(floor);
            leapToFloor(game, floor);
            checkFloor(game.machine);
        }
    });
}

TEST_CASE("a climber can pass the first boss, dies in the end, and never waits two seconds for a move") {
    std::vector<int> floors;
    double slowest = 0;
    forEachSeed(loadGame("tower"), [&](Spectrum& game, int seed) {
        if (seed % kSeedsToAClimb != 1) return;
        slowest = std::max(slowest, climbUntilDead(game.run(" ")));
        floors.push_back(numberIn(game.machine, "floor"));
    });
    std::ranges::sort(floors);
    MESSAGE(fmt::format("{} climbs ended on floors {} to {}, median {}; the slowest move took {:.2f} s",
                        floors.size(), floors.front(), floors.back(), floors[floors.size() / 2], slowest));
    CHECK(floors.back() > kFirstBossFloor);
    CHECK(slowest < kLongestMoveSeconds);
}

}  // namespace
}  // namespace inkey::tests::tower
