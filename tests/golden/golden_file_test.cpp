#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/snapshot.hpp"

#include <random>

#include "interpreter/runtime/run.hpp"
#include "tests/golden/playing.hpp"

namespace inkey::golden {
namespace {

/// Characters of two fonts, UDGs and noise, some of them inverted, in random colours.
Snapshot randomSnapshot(std::mt19937& random) {
    constexpr int kOwnFont = 40000;
    runtime::Machine machine = runtime::powerOn();
    runtime::Memory& memory = machine.memory;
    for (int address = kOwnFont; address < runtime::Memory::kSize; ++address)
        memory.setByte(address, static_cast<int>(random()));
    memory.setWord(runtime::sys::kChars, kOwnFont - 256);
    const std::array<int, 4> sources{runtime::kFontAddress, kOwnFont, memory.word(runtime::sys::kUdg), 50000};
    for (int at = 0; at < screen::kCells; ++at) {
        const int shape = sources[random() % 4] + 8 * static_cast<int>(random() % 21);
        const int mask = random() % 4 == 0 ? 0xFF : 0;
        for (int line = 0; line < 8; ++line)
            memory.setByte(runtime::kDisplayAddress + screen::bitmapOffset(at / 32, at % 32, line),
                           memory.byte(shape + line) ^ mask);
        memory.setByte(runtime::kDisplayAddress + screen::kBitmapBytes + at, static_cast<int>(random()));
    }
    machine.border = random() % 8;
    return placelessSnapshot(machine, "random");
}

TEST_CASE("any screen survives its golden file") {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        const Snapshots snapshots{randomSnapshot(random)};
        const std::string text = writeGolden(snapshots);
        CHECK(readGolden(text) == snapshots);
        CHECK(writeGolden(readGolden(text)) == text);
    }
}

TEST_CASE("a golden of format 1 keeps its meaning, in CRLF too") {
    const Snapshots expected = readGolden(
        "inkey golden 1\r\n# by hand\r\nsnapshot end\r\nreport none: waiting for a key\r\nborder 7\r\n"
        "text 00|A▒Ⓑ▀                            |\r\nink 0\r\nink 00|2...............................|\r\npaper "
        "7\r\n"
        "inverse 00|1...............................|\r\nshape Ⓑ ff7c627c62627c00\r\npixels 00 "
        "01:803c62627e626200\r\n");
    CHECK(
        expected ==
        playedAlone(
            R"(10 POKE USR "b",255: PRINT INK 2; INVERSE 1;"A"; INVERSE 0; INK 0;"A\b\''": PLOT 8,175: PAUSE 0)"));
}

TEST_CASE("the test font is frozen") {
    std::uint32_t checksum = 0;
    for (const std::uint8_t byte : testFont()) checksum = checksum * 31 + byte;
    CHECK(checksum == 0x9537A135);
}

TEST_CASE("a malformed golden is refused with its line") {
    const auto refusal = [](const std::string& lines) {
        return errorOf([&] { readGolden("inkey golden 1\nsnapshot a\n" + lines); });
    };
    CHECK(refusal("<<<<<<< HEAD").starts_with("3: expected a line of a snapshot"));
    CHECK(refusal("text 00|short|").starts_with("3: a row has 32 cells"));
    CHECK(refusal("text 24|short|").starts_with("3: expected a row from 0 to 23"));
    CHECK(refusal("flash 00|2" + std::string(31, '.') + "|") ==
          "3: each cell of flash is a dot or a digit up to 1");
    CHECK(refusal("pixels 00 00:12345g789abcdef0").starts_with("3: expected sixteen hexadecimal digits"));
    CHECK(refusal("text 01|▒" + std::string(31, ' ') + "|") ==
          "2: this snapshot gives no pixels for row 1, column 0");
    CHECK(refusal("border 7") == "2: this snapshot has no report line");
    CHECK_THROWS_AS(readGolden("inkey golden 2\n"), NewerFormat);
}

TEST_CASE("a changed UDG, or one pixel over text, changes the snapshot") {
    CHECK(playedAlone(R"(10 POKE USR "a",1: PRINT "\a")") != playedAlone(R"(10 POKE USR "a",2: PRINT "\a")"));
    CHECK(playedAlone(R"(10 PRINT "A": PLOT 0,175)") != playedAlone(R"(10 PRINT "A": PLOT 1,175)"));
}

}  // namespace
}  // namespace inkey::golden
