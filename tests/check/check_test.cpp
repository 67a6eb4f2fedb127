#include <filesystem>

#include "interpreter/convert/convert.hpp"
#include "interpreter/tape/saved_variable.hpp"
#include "tests/check/checking.hpp"

namespace inkey::check {
namespace {

source::Loaded tapeOf(std::string_view text) {
    return source::loadBytes(convert::convertBytes(text, "t.bas", "t.tap").bytes, "t.tap");
}

/// A program of one REM.
std::string programOfSize(std::size_t bytes) { return "10 REM " + std::string(bytes - 6, 'x'); }

}  // namespace

TEST_CASE("every syntax error is reported, and only once") {
    const auto messages = check(source::loadBytes("10 PRINT (: LET a\n20 CLS\n30 GO TO", "t.bas"));
    std::vector<int> lines;
    for (const source::Diagnostic& message : messages)
        if (message.severity == source::Severity::error) lines.push_back(message.line);
    CHECK(lines == std::vector{1, 1, 3});
}

TEST_CASE("a tape's errors and warnings come with a listing") {
    source::Loaded loaded = tapeOf("10 PRINT a\n20 CLS");
    loaded.program.program.lines[1].text += "1";
    const auto messages = check(loaded);
    CHECK(hasErrors(messages));
    CHECK_HAS(format(messages), "t.tap: warning: the variable a is never set\n10 PRINT a\n         ^\n");
}

TEST_CASE("variables saved on a tape are set") {
    using Kind = tape::SavedVariable::Kind;
    const number::Number thirty = number::Number::small(30);
    source::Loaded loaded = tapeOf("10 GO SUB j: NEXT i: PRINT a(1): STOP\n20 CLS\n30 RETURN");
    loaded.program.variables =
        tape::encodeVariables({{.kind = Kind::number, .name = "j", .numbers = {thirty}},
                               {.kind = Kind::loop, .name = "i", .numbers = {thirty, thirty, thirty}},
                               {.kind = Kind::numberArray, .name = "a", .sizes = {1}, .numbers = {thirty}}});
    const auto messages = check(loaded);
    REQUIRE(messages.size() == 1);
    CHECK(messages[0].message == "line 20 cannot be reached");
}

TEST_CASE("the size and the longest line") {
    CHECK_HAS(describeSize(source::loadBytes("@top: CLS\nPRINT 1", "t.bas")), "the longest is line @top+1,");
    CHECK(describeSize(source::loadBytes("10 CLS\n20 PRINT 1", "t.bas")) ==
          "2 lines, 19 bytes; the longest is line 20, of 13 bytes");
}

TEST_CASE("too big for 48K") {
    CHECK(found(programOfSize(tape::kRoomIn48K)) == "");
    CHECK_HAS(found(programOfSize(tape::kRoomIn48K + 1)), "too big for 48K");
    CHECK(found("10 DIM a(4000): DIM a(4000): DIM b$(100,200)") == "");
    CHECK_HAS(found("10 DIM a(4000)\n20 DIM b(50,100)"), "2: too big for 48K: with this array");
    CHECK(foundInMicrosoft(programOfSize(tape::kRoomIn48K + 100)) == "");
}

TEST_CASE("messages stop at the limit") {
    std::string text;
    for (std::size_t line = 1; line <= kMaxFindings + 5; ++line)
        text += std::to_string(line) + " PRINT v" + std::to_string(line) + "\n";
    const auto messages = check(source::loadBytes(text, "t.bas"));
    CHECK(messages.size() == kMaxFindings + 1);
    CHECK_HAS(messages.back().message, "stopped after");
}

TEST_CASE("the games are clean") {
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(INKEY_SOURCE_DIR "/programs"))
        if (file.extension() == ".bas") CHECK(format(check(source::loadFile(file))) == "");
}

}  // namespace inkey::check
