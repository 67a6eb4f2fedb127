#include "interpreter/tape/saved_variable.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;

namespace {

tape::Tape twoPrograms() {
    tape::Tape tape = tapeOf("#program one\n#autostart 20\nVar n: Num = 4\n10 REM first");
    for (const tape::Block& block : tapeOf("#program two\n10 REM second")) tape.push_back(block);
    return tape;
}

}  // namespace

TEST_CASE("a .tap is lengths, flags, data and checksums") {
    const tape::Tape tape = {{.data = "\1\2"}};
    const std::string bytes("\4\0\xFF\1\2\xFC", 6);
    CHECK(tape::encodeTape(tape) == bytes);
    CHECK(tape::decodeTape(bytes).tape == tape);
    CHECK(tape::decodeTape(std::string(2, '\0') + bytes).tape == tape);
    CHECK(tape::headerBlock({tape::Header::Kind::code, "ab", 0x0102, 0x0304, 0x0506}).data ==
          "\3ab        \2\1\4\3\6\5");
}

TEST_CASE("a tape gives its first program, with its variables, its start and the rest of the tape") {
    for (const tape::Format::Id format : {tape::Format::tap, tape::Format::tzx}) {
        const Loaded loaded = loadBytes(tape::encodeTape(twoPrograms(), format), "no extension");
        CHECK(loaded.diagnostics.empty());
        CHECK(loaded.program.name == "one");
        CHECK(loaded.program.autostart == 20);
        CHECK(loaded.program.variables == std::string("n\0\0\4\0\0", 6));
        CHECK(toTape(loaded.program) == twoPrograms());
    }
}

TEST_CASE("--program takes a name or a place") {
    const std::string bytes = tape::encodeTape(twoPrograms());
    for (const char* wanted : {"two", "TWO", "2"})
        CHECK(listed(bytes, {.tapeProgram = wanted}) == "10 REM second\n");
    CHECK_HAS(messages(bytes, {.tapeProgram = "3"}), "--program takes one of 1 \"one\", 2 \"two\"");
    CHECK_HAS(messages(tape::encodeTape({tape::headerBlock({tape::Header::Kind::code})})), "no BASIC program");
}

TEST_CASE("a tape cut anywhere names the block") {
    for (const tape::Format::Id format : {tape::Format::tap, tape::Format::tzx}) {
        const std::string whole = tape::encodeTape(tapeOf("10 REM x"), format);
        for (std::size_t size = 1; size < whole.size(); ++size) {
            const Loaded loaded = loadBytes(whole.substr(0, size), "t.tap");
            CHECK_FALSE(loaded.ok());
            CHECK_HAS(inkey::source::format(loaded.diagnostics), "block");
        }
    }
}

TEST_CASE("a corrupt block is an error in the program, and a warning after it") {
    for (std::size_t index = 0; index < 4; ++index) {
        tape::Tape tape = twoPrograms();
        tape[index].intact = false;
        const Loaded loaded = loadBytes(tape::encodeTape(tape), "t.tap");
        CHECK(loaded.ok() == (index >= 2));
        CHECK(loaded.diagnostics.at(0).message ==
              "block " + std::to_string(index + 1) + " is corrupt: its checksum is wrong");
    }
}

TEST_CASE("a block longer than its header says loads if the ROM would find a checksum") {
    tape::Tape tape = tapeOf("10 REM x");
    const char checksum = tape::encodeTape(tape).back();
    tape[1].data += {checksum, 'x'};
    CHECK(listed(tape::encodeTape(tape)) == "10 REM x\n");
    tape[1].data.resize(3);
    CHECK_HAS(messages(tape::encodeTape(tape)), "has 3 bytes, but its header says 7");
}

TEST_CASE("a .tzx may hold notes, but no unknown block that lacks a length") {
    const std::string bytes = tape::encodeTape(twoPrograms(), tape::Format::tzx);
    const tape::TapeFile noted = tape::decodeTape(bytes.substr(0, 10) + "\x30\2hi" + bytes.substr(10));
    CHECK(noted.tape == twoPrograms());
    CHECK(noted.specialBlocks == 1);
    CHECK(tape::decodeTape(bytes + "\x99").damage == "block 5 is corrupt: its type, 0x99, is unknown");
}

TEST_CASE("the limits of a tape") {
    CHECK_THROWS_AS(tape::encodeTape({{.data = std::string(tape::kMaxBlockSize + 1, 'x')}}), std::length_error);
    CHECK_HAS(tape::decodeTape(tape::encodeTape(tape::Tape(tape::kMaxBlocks + 1))).damage, "past the limit");
}

TEST_CASE("variables are stored as the ROM stores them") {
    const std::string bytes(
        "\xA8\xE9\0\0\1\0\0"
        "\x41\2\0hi"
        "\xC2\5\0\1\2\0ok"
        "\x80",
        21);
    std::string_view rest = bytes;
    const std::vector<tape::SavedVariable> variables = tape::decodeVariables(rest);
    REQUIRE(variables.size() == 3);
    CHECK(variables[0].name == "hi");
    CHECK(variables[1].name == "a$");
    CHECK(variables[2].kind == tape::SavedVariable::Kind::characterArray);
    CHECK(tape::encodeVariables(variables) + std::string(rest) == bytes);
    for (std::size_t size = 0; size < 20; ++size) {
        rest = std::string_view(bytes).substr(0, size);
        CHECK(tape::decodeVariables(rest).size() < 3);
    }
}
