#include "interpreter/convert/convert.hpp"

#include <random>

#include "interpreter/convert/jumps.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "interpreter/tape/saved_variable.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;

namespace {

/// Programs that a Spectrum's editor accepts, with all the oddities of real tapes.
class ProgramMaker {
public:
    tape::LoadedProgram make() {
        tape::LoadedProgram made{.name = bytes(10), .variables = tape::encodeVariables({variable(), variable()})};
        for (int number = below(3); made.program.lines.size() < 5; number += 1 + below(2000))
            made.program.lines.push_back({number, inkey::syntax::tokenise(line())});
        if (below(2) == 0) made.autostart = below(10000);
        if (below(2) == 0) made.restOfTape = {tape::headerBlock({tape::Header::Kind::code}), {.data = bytes(20)}};
        return made;
    }

    std::string bytes(int most) {
        std::string made(below(most + 1), '\0');
        for (char& code : made) code = below(2) == 0 ? static_cast<char>(below(256)) : " \\{}a\"@:"[below(8)];
        return made;
    }

    int below(int limit) { return static_cast<int>(random_() % limit); }

private:
    const char* pick(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    std::string value() {
        return pick({"1", ".1", "2e3 ", "BIN 101", "x", "high score", R"(\{105}nk)", R"(\{116}o2)", "RND", "PI",
                     R"(\{32}INT -7\{32})", R"(\{16}\{2}3)", R"(5\{14}\{130}\{34}\{58}\{13}\{1})", "CODE INKEY$"});
    }

    std::string line() {
        std::string text = bytes(12);
        std::erase_if(text, [](char code) { return code == '"' || code == '\r'; });
        const std::string start = pick({"LET ink=", "PRINT ", "GO TO ", "DEF FN f(x,y$)=", "DATA ", "INK "});
        return start + value() + pick({"+", " AND ", "<>", " < "}) + value() + ":PRINT \"" +
               inkey::syntax::escape(text) + (below(2) == 0 ? "\"" : "\":REM " + inkey::syntax::escape(bytes(12)));
    }

    inkey::number::Number anyNumber() {
        const auto byte = [&] { return static_cast<std::uint8_t>(below(2) == 0 ? 0 : below(256)); };
        if (below(3) == 0) return inkey::number::Number::small(below(2000) - 1000);
        return inkey::number::Number::fromBytes(
            {static_cast<std::uint8_t>(1 + below(255)), byte(), byte(), byte(), byte()});
    }

    tape::SavedVariable variable() {
        using Kind = tape::SavedVariable::Kind;
        switch (below(5)) {
        case 0: return {.name = pick({"a", "long1"}), .numbers = {anyNumber()}};
        case 1: return {.kind = Kind::string, .name = "s$", .characters = bytes(9)};
        case 2: return {Kind::numberArray, "n", {2, 1}, {anyNumber(), anyNumber()}};
        case 3: return {Kind::characterArray, "c$", {2, 3}, {}, (bytes(6) + "      ").substr(0, 6)};
        default:
            return {Kind::loop, "i", {}, {anyNumber(), anyNumber(), anyNumber()}, "", below(65536), below(256)};
        }
    }

    std::mt19937 random_{1982};
};

convert::Converted renumbered(std::string_view text, convert::Renumbering numbering = {}) {
    return convert::convertBytes(text, "in.bas", "out.bas", {.renumber = numbering});
}

}  // namespace

TEST_CASE("tape to text to tape gives the same bytes, in readable text") {
    ProgramMaker maker;
    for (int count = 0; count < 500; ++count) {
        const std::string tape = tape::encodeTape(toTape(maker.make()));
        const convert::Converted text = convert::convertBytes(tape, "a.tap", "b.bas");
        const convert::Converted back = convert::convertBytes(text.bytes, "b.bas", "c.tap");
        CAPTURE(text.bytes);
        REQUIRE(format(text.diagnostics) + format(back.diagnostics) == "");
        REQUIRE(text.bytes.find("#inkey-variables") == std::string::npos);
        REQUIRE((back.bytes == tape));
    }
}

TEST_CASE("even lines and variables that are nonsense come back the same, with a warning") {
    ProgramMaker maker;
    for (int count = 0; count < 500; ++count) {
        tape::LoadedProgram program{.variables = maker.bytes(20)};
        program.program.lines = {{maker.below(kLineNumberLimit), maker.bytes(20)}, {maker.below(99), "\xF5("}};
        const std::string tape = tape::encodeTape(toTape(program));
        const convert::Converted text = convert::convertBytes(tape, "a.tap", "b.bas");
        CAPTURE(text.bytes);
        REQUIRE(format(text.diagnostics).find("does not parse") != std::string::npos);
        REQUIRE((convert::convertBytes(text.bytes, "b.bas", "c.tap").bytes == tape));
    }
}

TEST_CASE("a text becomes a tape named for its file, which starts itself only if asked") {
    const tape::LoadedProgram plain =
        loadBytes(convert::convertBytes("10 CLS", "a.bas", "dir/game.tzx").bytes, "t").program;
    CHECK(plain.name == "game");
    CHECK_FALSE(plain.autostart);
    CHECK(loadBytes(convert::convertBytes("10 CLS", "a.bas", "b.tap", {.autostart = 10}).bytes, "t")
              .program.autostart == 10);
}

TEST_CASE("a tape goes to the other format whole") {
    const tape::Tape tape = {tape::headerBlock({tape::Header::Kind::code}), {.flag = 7, .data = "no program"}};
    const convert::Converted tzx = convert::convertBytes(tape::encodeTape(tape), "a.tap", "b.tzx");
    CHECK(tzx.bytes.starts_with("ZXTape!"));
    CHECK(convert::convertBytes(tzx.bytes, "b.tzx", "c.tap").bytes == tape::encodeTape(tape));
}

TEST_CASE("with an error there is nothing to write") {
    const auto attempt = [&](const std::string& text, const char* out) {
        const convert::Converted converted = convert::convertBytes(text, "in.bas", out);
        return converted.bytes.empty() ? format(converted.diagnostics) : "written";
    };
    CHECK_HAS(attempt("10 PRINT (", "out.tap"), "in.bas:1:11:");
    CHECK_HAS(attempt("10 CLS", "out.doc"), ".bas, .txt, .tap, .tzx");
    CHECK_HAS(attempt("10 A=1", "out.tap"), "Microsoft");
    CHECK_HAS(attempt("1 REM " + std::string(tape::kMaxBlockSize - 1, 'x'), "out.tap"), "a tape holds at most");
    CHECK(attempt("10 CLS", "out.tap") == "written");
}

TEST_CASE("renumbering mends every kind of jump, and keeps comments") {
    const convert::Converted result = renumbered(R"(# about
#autostart 7
Var i: NumFOR = 1, 2, 1, 7, 2
1 GO TO 7: GO SUB 2: RESTORE 0: RUN VAL "7": PRINT 7

# more
7 IF a THEN SAVE "a" LINE 1: LIST 7: GO TO 8: GO TO 999
)",
                                                 {100, 5});
    CHECK(result.diagnostics.empty());
    CHECK(result.bytes == R"(# about
#autostart 105
Var i: NumFOR = 1, 2, 1, 105, 2
100 GO TO 105: GO SUB 105: RESTORE 0: RUN VAL "105": PRINT 7

# more
105 IF a THEN SAVE "a" LINE 100: LIST 105: GO TO 106: GO TO 999
)");
}

TEST_CASE("renumbering warns of a computed jump, and refuses numbers that do not fit") {
    CHECK_HAS(format(renumbered("1 GO TO 100+a").diagnostics), "in.bas:1:9: warning: this line number is computed");
    CHECK(hasErrors(renumbered("1 CLS\n2 CLS", {9999, 1}).diagnostics));
    CHECK(hasErrors(renumbered("1 CLS\n2 CLS", {10, 0}).diagnostics));
    CHECK_HAS(format(renumbered("1 CLS", {10000, 10}).diagnostics),
              "1 line from 10000 in steps of 10 does not fit");
}

TEST_CASE("text keeps its dialect when it is written again") {
    const auto rewritten = [](std::string_view text) {
        return convert::convertBytes(text, "t.bas", "out.bas", {.load = {.dialect = syntax::Dialect::microsoft}})
            .bytes;
    };
    CHECK(rewritten("10 A=1\n") == "10 A=1\n");
    CHECK(rewritten("10 PRINT 1=1\n") == "#inkey-dialect microsoft\n10 PRINT 1=1\n");
    CHECK(rewritten("#inkey-dialect microsoft\n10 A=1\n") == "#inkey-dialect microsoft\n10 A=1\n");
}

TEST_CASE("only Microsoft BASIC is renumbered past 9999") {
    const convert::ConvertOptions high{.renumber = convert::Renumbering{10000, 20000}};
    CHECK(convert::convertBytes("10 A=1\n20 IF A THEN 10 ELSE 20\n", "a.bas", "b.bas", high).bytes ==
          "10000 A=1\n30000 IF A THEN 10000 ELSE 30000\n");
    CHECK(hasErrors(convert::convertBytes("10 CLS\n", "a.bas", "b.bas", high).diagnostics));
}

TEST_CASE("the jumps of a Microsoft line") {
    const std::string_view line =
        R"(ON X GOTO 1, 2:IFATHEN3ELSE GO  SUB4:RUN9=1:DATA GOTO 9:PRINT "THEN 9":RESTORE 5:REM GOTO 9)";
    std::string found;
    const tape::LoadedProgram loaded{.program = {inkey::syntax::Dialect::microsoft, {{10, std::string(line)}}}};
    const auto jumps = convert::findJumps(program::Facts(loaded));
    for (const convert::Jump& jump : jumps[0])
        found += line.substr(jump.span.begin, jump.span.end - jump.span.begin);
    CHECK(found == "12345");
}
