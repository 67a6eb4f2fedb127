#include <fmt/format.h>

#include <numeric>

#include "interpreter/tools/golden/key_names.hpp"
#include "tests/golden/playing.hpp"

namespace inkey::golden {
namespace {

std::string refusalOf(std::string_view text) {
    return errorOf([&] { parseScript(text); });
}

std::string refusalOfLines(std::string_view lines) { return refusalOf(std::string(kHeading).append(lines)); }

TEST_CASE("a script may have CRLF, a byte order mark and comments") {
    const Script script = parseScript(
        "\xEF\xBB\xBF# a game\r\ninkey script 1\r\nprogram my game.bas # it\r\n\r\n"
        "  press \"a #\"\"\"*2 enter  # keys\r\nsnapshot the end");
    CHECK(script.program == "my game.bas");
    REQUIRE(script.steps.size() == 2);
    CHECK(std::string(script.steps[0].keys.begin(), script.steps[0].keys.end()) == "a #\"a #\"\r");
    CHECK(script.steps[0].line == 5);
    CHECK(script.steps[1].text == "the end");
}

TEST_CASE("a script needs a version that is known, a program and a check") {
    CHECK(refusalOf("") == "1: a script starts with the line \"inkey script 1\"");
    CHECK(refusalOf("inkey script 2\nfuture") ==
          "1: this script is in format 2, and this inkey reads up to 1: use a newer inkey");
    CHECK(refusalOf("inkey script 1\nsnapshot a").starts_with("0: it names no program"));
    CHECK(refusalOfLines("press \"a\"").starts_with("0: it checks nothing"));
}

TEST_CASE("a malformed line is named with its cause") {
    for (const auto& [lines, refusal] : std::vector<std::pair<std::string, std::string>>{
             {"prss \"a\"",
              "3: expected a command, such as press, type, hold, wait, expect or snapshot, and found 'prss'"},
             {"press a", "3: expected keys in quotes, or a key's name such as enter, and found 'a'"},
             {"press \"a", "3: the closing quote is missing"},
             {"press \"\"", "3: there are no keys between the quotes"},
             {"type \"a日\"", "3: character 2 between the quotes is one that a Spectrum lacks"},
             {"seed 65536", "3: expected a seed from 0 to 65535, and found '65536'"},
             {"wait 5", "3: expected frames or seconds at the end of the line"},
             {"wait ready now", "3: expected the end of the line, and found 'now'"},
             {"expect \"a\" at 24,0", "3: expected a row from 0 to 23, and found '24,0'"},
             {"dialect bbc", "3: expected sinclair or microsoft, and found 'bbc'"},
             {"program other.bas", "3: program is set twice"},
             {"snapshot a\nseed 1", "4: seed must come before the first step"},
             {"snapshot a\nsnapshot a", "4: there is already a snapshot 'a'"}})
        CHECK(refusalOfLines(lines) == refusal);
}

TEST_CASE("a script's keys and snapshots are limited") {
    const std::string mostKeys = fmt::format("press \"a\"*{}\nsnapshot a\n", kMostScriptKeys);
    CHECK(refusalOfLines(mostKeys) == "");
    CHECK(refusalOfLines(mostKeys + "press enter") == "5: a script presses at most 1000000 keys");
    CHECK(refusalOfLines("press \"ab\"*999999") == "3: a script presses at most 1000000 keys");
    std::string snapshots;
    for (std::size_t count = 0; count < kMostSnapshots; ++count) snapshots += fmt::format("snapshot {}\n", count);
    CHECK(refusalOfLines(snapshots) == "");
    CHECK(refusalOfLines(snapshots + "snapshot more") == "1003: a script takes at most 1000 snapshots");
}

TEST_CASE("every key and every joystick position reads back as it is spelled") {
    std::vector<screen::Key> keys(256);
    std::iota(keys.begin(), keys.end(), screen::Key{0});
    CHECK(parseScript(fmt::format("{}press {}\nsnapshot a", kHeading, spellKeys(keys))).steps[0].keys == keys);
    for (std::uint8_t bits = 0; bits < 32; ++bits) {
        const std::string spelled = spellJoystick(bits);
        Words words(spelled, 1);
        CHECK(readJoystick(words) == bits);
    }
}

}  // namespace
}  // namespace inkey::golden
