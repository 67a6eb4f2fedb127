#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tests/games/dorin_player.hpp"
#include "tests/games/game_state.hpp"
#include "tests/games/seeded_games.hpp"

namespace inkey::tests::dorin {
namespace {

constexpr int kFloors = 10;
constexpr int kMostKeys = 5000;

struct Kind {
    int hp;
    int firstFloor;
    int lastFloor;
};
constexpr std::array<Kind, 6> kKinds = {{{4, 1, 5}, {8, 1, 7}, {12, 4, 9}, {18, 6, 9}, {15, 6, 9}, {30, 8, 10}}};

bool isBetween(int value, int least, int most) { return least <= value && value <= most; }

void checkRooms(const runtime::Machine& machine) {
    const int rooms = numberIn(machine, "rooms");
    CHECK(isBetween(rooms, 3, 5));
    for (int room = 1; room <= rooms; ++room)
        for (const char* side : {"w(", "h("}) CHECK(isBetween(elementIn(machine, side, room), 3, 6));
}

void checkMonsters(const runtime::Machine& machine, int floor) {
    const int monsters = static_cast<int>(wholeFloor(machine).find(Tile::monster).size());
    CHECK(isBetween(monsters, 2, 4));
    for (int monster = 0; monster < monsters; ++monster) {
        const Kind& kind = kKinds.at(elementIn(machine, "f(", 4 * monster + 3) - 1);
        CHECK(isBetween(floor, kind.firstFloor, kind.lastFloor));
        CHECK(elementIn(machine, "f(", 4 * monster + 4) == kind.hp);
    }
}

void leapToStairs(Spectrum& game) {
    const Spot stairs = wholeFloor(game.machine).find(Tile::stairs).at(0);
    setNumber(game.machine, "x", stairs.x - 1);
    setNumber(game.machine, "y", stairs.y);
    game.run("p");
}

/// Gives the time of the slowest key that stayed on its floor.
double playToTheEnd(Spectrum& game) {
    double slowest = 0;
    for (int keys = 0; !isOver(game.machine); ++keys) {
        REQUIRE(keys < kMostKeys);
        const int floor = numberIn(game.machine, "floor");
        const double seconds = secondsToPlay(game, chooseKey(game.machine));
        if (numberIn(game.machine, "floor") == floor && !isOver(game.machine)) slowest = std::max(slowest, seconds);
    }
    return slowest;
}

TEST_CASE("every floor of Dorin keeps the rules and has stairs that can be reached") {
    forEachSeed(loadGame("dorin"), [](Spectrum& game, int) {
        game.run(" ");
        for (int floor = 1; floor <= kFloors; ++floor) {
            CAPTURE(floor);
            REQUIRE(numberIn(game.machine, "floor") == floor);
            CHECK(wholeFloor(game.machine).route(player(game.machine), Tile::stairs, Fighting::allowed));
            checkRooms(game.machine);
            checkMonsters(game.machine, floor);
            leapToStairs(game);
        }
        CHECK(isOver(game.machine));
    });
}

TEST_CASE("a sensible player wins Dorin sometimes but not always, and never waits two seconds for a move") {
    int wins = 0;
    double slowest = 0;
    forEachSeed(loadGame("dorin"), [&](Spectrum& game, int) {
        slowest = std::max(slowest, playToTheEnd(game.run(" ")));
        if (numberIn(game.machine, "hp") > 0) ++wins;
    });
    MESSAGE(fmt::format("won {} of {}; the slowest move took {:.2f} s", wins, kSeeds, slowest));
    CHECK(wins > kSeeds / 10);
    CHECK(wins < kSeeds - kSeeds / 10);
    CHECK(slowest < kLongestMoveSeconds);
}

}  // namespace
}  // namespace inkey::tests::dorin
