#include <algorithm>
#include <array>

#include "interpreter/hosts/system/files.hpp"
#include "interpreter/source/reporter.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;

TEST_CASE("every bad line is reported with its place and a caret") {
    CHECK(messages("10 LET name$=\"x\"\n20 CLS\n\t30 PRINT \"£\\a\";(\n") ==
          "t.bas:1:8: a string's name is one letter: try n$\n"
          "10 LET name$=\"x\"\n"
          "       ^\n"
          "t.bas:3:18: expected a number, a string or a variable, but found the end of the line\n"
          " 30 PRINT \"£\\a\";(\n"
          "                 ^\n");
}

TEST_CASE("an error in a continued line is shown on its own row") {
    CHECK_HAS(messages("@top: GO TO @top:\\\n  DIM map(1)"), "t.bas:2:7: an array's name");
}

TEST_CASE("the caret allows for wide characters, and control codes never get out") {
    CHECK(format(Diagnostic{Severity::warning, "a\nb", 1, 3, "m\x1B", "字\x1Bx"}) ==
          "a�b:1:3: warning: m�\n字�x\n   ^\n");
}

TEST_CASE("a long line is cut to a window round the caret") {
    const std::string line = std::string(500, 'a') + "!" + std::string(500, 'b');
    CHECK(format(Diagnostic{Severity::error, "f", 1, 501, "m", line}) ==
          "f:1:501: m\n..." + line.substr(450, 100) + "...\n" + std::string(53, ' ') + "^\n");
}

TEST_CASE("a byte of a loaded line has its place in the file, or in a listing if it came from a tape") {
    const std::string text = "# notes\n20 print 100;\\\n  a(4)\n";
    const Loaded loaded = loadBytes(text, "t.bas");
    const std::size_t offset = loaded.program.program.lines[0].text.find('a');
    CHECK(format(loaded.diagnose(0, offset, "m")) == "t.bas:3:3: m\n  a(4)\n  ^\n");
    CHECK(format(loadBytes(tape::encodeTape(tapeOf(text)), "t.tap").diagnose(0, offset, "m")) ==
          "t.tap: m\n20 PRINT 100;  a(4)\n               ^\n");
}

TEST_CASE("a file that is no program says what it is") {
    const ScratchFolder folder;
    CHECK_HAS(format(loadFile(folder.path / "none.bas").diagnostics), "none.bas: no such file");
    CHECK_HAS(format(loadFile(folder.path).diagnostics), "this is a directory");
    CHECK_HAS(format(loadFile("/dev/zero").diagnostics), "too big: the limit is 16 MiB");
    CHECK(messages("") == "t.bas: the file is empty\n");
    CHECK(messages(" \r\n\r\n") == "t.bas: the file is empty\n");
    CHECK(messages("# only this") == "t.bas: the file has no program lines\n");
    CHECK_HAS(messages(std::string_view("\x7F"
                                        "ELF\2\1\1\0\0\0\3",
                                        11)),
              "binary file");
}

TEST_CASE("a file for another machine or tool gets one line that says what it is") {
    const std::string binary("\0\0\1\2", 4);
    const std::array<std::string, 3> cases[] = {
        {"a.p", binary, "ZX81"},
        {"a.TRD", binary, "TR-DOS disk"},
        {"a.scl", "SINCLAIR" + binary, "TR-DOS archive"},
        {"a.dsk", "EXTENDED CPC DSK File\r\n" + binary, "+3 disk"},
        {"a.mdr", binary, "Microdrive"},
        {"a.asm", " org 32768\nstart: ld a,2\n ret\n", "assembly language"},
        {"a.bas", "DIM a AS UBYTE\nDO\n a=a+1\nLOOP\n", "a.bas:1:1: AS UBYTE is Boriel's"},
        {"a.bas", "10 CLS\n20 LAYER 1,0\n30 DEFPROC x()\n40 ENDPROC\n", "a.bas:2:4: LAYER is NextBASIC"},
        {"a.bas", "10 ON ERR GO TO 30\n20 SOUND 1,2;3,4\n30 PLOT 1,1\n", "a.bas:1:4: ON ERR is Timex"},
    };
    for (const auto& [name, bytes, what] : cases) {
        const std::string said = format(loadBytes(bytes, name).diagnostics);
        CHECK_HAS(said, what.c_str());
        CHECK(std::ranges::count(said, '\n') == 1);
    }
    CHECK(loadBytes("10 STOP", "a.p").ok());
    CHECK(loadBytes("A=1\nSOUND 440,1\nEND", "a.bas").ok());
}

TEST_CASE("the limits of a text file") {
    CHECK(messages("1 REM " + std::string(kMaxLineSize - 1, 'x')).empty());
    CHECK_HAS(messages("1 REM " + std::string(kMaxLineSize, 'x')), "this line is too long");
    CHECK_HAS(messages("1 REM " + std::string(kMaxLineSize * 9, 'x')), "this line is too long");
    CHECK_HAS(messages("10000 STOP"), "line numbers go up to 9999");
    CHECK_HAS(messages("99999999999999999999 STOP"), "line numbers go up to 9999");
    CHECK_HAS(messages(std::string(kMaxFileLines, '\n') + "1 STOP"), "too many lines");
    CHECK_HAS(messages(std::string(source::kMaxFileSize + 1, ' ')), "too big");
}

TEST_CASE("messages stop at their limit, and say so") {
    std::string rows;
    for (std::size_t count = 0; count < kMaxDiagnostics + 2; ++count) rows += "?\n";
    CHECK(messages(rows + "1 STOP").ends_with("t.bas: warning: 2 more warnings are not shown\n"));
    rows.clear();
    for (std::size_t count = 0; count < kMaxDiagnostics + 2; ++count) rows += "2 LET a=\"\"\n";
    CHECK(messages(rows).ends_with("t.bas: stopped after 10000 errors\n"));
}
