#include <random>
#include <string>
#include <vector>

#include "tests/games/seeded_games.hpp"

namespace inkey::tests {
namespace {

constexpr int kBurstsInARun = 250;

/// Every key that types something, or that moves or deletes.
std::string everyKey() {
    std::string keys;
    for (char key = screen::key::kCapsLock; key <= screen::key::kEnter; ++key) keys += key;
    for (char key = ' '; key <= '~'; ++key) keys += key;
    return keys;
}

/// Keys alone would seldom get past the first room, so two bursts in three are words that the game knows.
void queueRandomKeys(Spectrum& game, int seed, const std::vector<std::string>& words) {
    static const std::string keys = everyKey();
    std::mt19937 random(seed);
    for (int burst = 0; burst < kBurstsInARun; ++burst) {
        const bool isWord = random() % 3 != 0;
        const std::string text = isWord ? words[random() % words.size()] : keys.substr(random() % keys.size(), 1);
        game.machine.keyboard.script.insert(game.machine.keyboard.script.end(), text.begin(), text.end());
    }
}

void checkSurvival(const Spectrum& unstarted, const std::vector<std::string>& words) {
    forEachSeed(unstarted, [&](Spectrum& game, int seed) {
        queueRandomKeys(game, seed, words);
        // The odds of the dice dungeon can take hours of Spectrum time.
        while (game.run().outcome == driver::Status::limit && !game.machine.keyboard.script.empty()) continue;
        INFO(game.report(), " ", game.cause());
        CHECK((game.machine.report ? !game.machine.report->isError() : game.machine.keyboard.script.empty()));
    });
}

/// A game that has yet to start, with the tape that these keys saved in an earlier run.
Spectrum withSavedGame(const std::string& name, std::string_view keys, std::string_view tape,
                       tape::Header::Kind kind) {
    Spectrum game = loadGame(name);
    game.tapes = loadGame(name).run(keys).tapes;
    REQUIRE(game.tapes.find({kind, std::string(tape)}));
    return game;
}

TEST_CASE("Dorin survives random keys") {
    checkSurvival(withSavedGame("dorin", " qpsy", "dorin-save", tape::Header::Kind::characterArray),
                  {"qqq", "aaa", "ooo", "ppp", "q", "a", "o", "p", "f", "h", "sy", "ly"});
}

TEST_CASE("the dice dungeon survives random keys") {
    // Y gets past every question, and the last of them saves the score.
    std::string fullGame = "2";
    for (int room = 1; room <= 5; ++room) fullGame += R"(\nfight\nyyyyyyyyyy)";
    checkSurvival(withSavedGame("dice", fullGame, "dice-score", tape::Header::Kind::numberArray),
                  {"\rfight\r", "fight\r", " Run\r", "\r", "y", "n", "1", "2", "3", "4y", "12\r", "0\r"});
}

TEST_CASE("the tower survives random keys") {
    checkSurvival(loadGame("tower"),
                  {"qqq", "aaa", "ooo", "ppp", "qq", "aa", "oo", "pp", " ", "1", "4", "f", "\r"});
}

TEST_CASE("the castle survives random keys") {
    checkSurvival(loadGame("castle"),
                  {"n\r", "s\r", "e\r", "w\r", "u\r", "d\r", "p\r", "c\r", "i\r", "m\r", "f\r",
                   "r\r", "a\r", "\r",  "0\r", "0\r", "1\r", "2\r", "3\r", "4\r", "5\r", "6\r"});
}

}  // namespace
}  // namespace inkey::tests
