// The teletype on a 32-column screen: wrapping, pages and keys.
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/nodes/microsoft/typing.hpp"
#include "tests/microsoft/listing.hpp"

namespace inkey::tests {
namespace {

constexpr std::string_view kFiftyLines = "10 FOR I=1 TO 50:PRINT I:NEXT:INPUT A$:PRINT \"[\";A$;\"]\"";

/// As a person would, with no script.
void typeLive(Spectrum& spectrum, std::string_view keys) {
    for (const char key : keys) {
        runtime::typeKey(spectrum.machine, key);
        spectrum.run();
    }
}

TEST_CASE("the screen wraps between words, even across items, and the transcript does not") {
    Spectrum spectrum = microsoft("10 PRINT \"THERE IS A VERY LARGE AND FERO\";:PRINT \"CIOUS\";\" WOLF\"");
    CHECK(spectrum.run().outputs.transcript == "THERE IS A VERY LARGE AND FEROCIOUS WOLF\n");
    CHECK(spectrum.row(0) == "THERE IS A VERY LARGE AND");
    CHECK(spectrum.row(1) == "FEROCIOUS WOLF");
}

TEST_CASE("a full row, a long word and a wide indent leave no blank rows") {
    const std::string full = std::string(30, 'A') + " B";
    Spectrum spectrum = microsoft("10 PRINT \"" + full + "\":PRINT \"" + full + "  C\":PRINT \"" +
                                  std::string(33, 'D') + "\":PRINT TAB(30);\"TITLE\":PRINT TAB(50);\"FAR\"");
    spectrum.run();
    int row = 0;
    for (const std::string& text :
         std::vector<std::string>{full, full, "C", std::string(32, 'D'), "D", "TITLE", "FAR"})
        CHECK(spectrum.row(row++) == text);
}

TEST_CASE("an answer is typed after its prompt, can be edited, and is wrapped once it is entered") {
    Spectrum spectrum = microsoft("10 INPUT \"WHAT IS YOUR FULL NAME\";N$:PRINT \"HELLO\"");
    typeLive(spectrum.run(), "ADA LOVELAX");
    CHECK(spectrum.row(0) == "WHAT IS YOUR FULL NAME? ADA LOVE");
    typeLive(spectrum, {std::array<char, 4>{screen::key::kDelete, 'C', 'E', screen::key::kEnter}.data(), 4});
    CHECK(spectrum.row(0) == "WHAT IS YOUR FULL NAME? ADA");
    CHECK(spectrum.row(1) == "LOVELACE");
    CHECK(spectrum.row(2) == "HELLO");
}

TEST_CASE("an answer has a greatest length") {
    const std::string keys = std::string(runtime::microsoft::kLongestAnswer + 9, 'X') + "\\n";
    CHECK(printedBy("10 INPUT A$:PRINT LEN(A$)", keys).ends_with("X\n 255 \n"));
}

TEST_CASE("a person gets a page at a time, and SPACE is not BREAK") {
    Spectrum spectrum = microsoft(kFiftyLines, {.promptsAnswerThemselves = false});
    CHECK(spectrum.run().row(0) == " 1");
    CHECK(spectrum.row(23) == "Press SPACE or ENTER for more");
    typeLive(spectrum, " ");
    CHECK(spectrum.row(0) == " 23");
    typeLive(spectrum, "\rOK\r");
    CHECK(spectrum.outputs.transcript.ends_with("[OK]\n"));
}

TEST_CASE("a page does not end in the middle of a word") {
    Spectrum spectrum =
        microsoft("10 FOR I=1 TO 99:PRINT \"CAPTAINCY \";:NEXT", {.promptsAnswerThemselves = false});
    CHECK(spectrum.run().row(21) == "CAPTAINCY CAPTAINCY CAPTAINCY");
    typeLive(spectrum, " ");
    CHECK(spectrum.row(21) == "CAPTAINCY CAPTAINCY CAPTAINCY");
}

TEST_CASE("the pager stops only when text that has not been read would leave the screen") {
    const auto stops = [](int rows) {
        Spectrum spectrum = microsoft("10 INPUT A$:PRINT:PRINT STRING$(36,45):PRINT:FOR I=1 TO " +
                                          std::to_string(rows - 1) + ":PRINT I:NEXT:INPUT \"AND NOW\";A$",
                                      {.promptsAnswerThemselves = false});
        typeLive(spectrum.run(), "GO\r");
        CHECK(spectrum.row(0) == " 1");
        return spectrum.row(23).starts_with("Press");
    };
    CHECK(!stops(22));
    CHECK(stops(23));
}

TEST_CASE("keys typed ahead at the end of a page go into the next answer") {
    Spectrum spectrum = microsoft(kFiftyLines, {.promptsAnswerThemselves = false});
    typeLive(spectrum.run(), "N O\r");
    CHECK(spectrum.outputs.transcript.ends_with("[N O]\n"));
}

TEST_CASE("the closing report leaves the last words on the screen") {
    Spectrum spectrum = microsoft("10 FOR I=1 TO 30:PRINT I:NEXT:PRINT \"YOU WIN\";:END");
    CHECK(spectrum.run().row(21) == "YOU WIN");
    CHECK(spectrum.row(23) == "0 OK, 10:5");
}

TEST_CASE("scripted keys survive a loop that drains INKEY$") {
    CHECK(printedBy("10 FOR I=1 TO 2:FOR T=1 TO 500:NEXT\n20 IF INKEY$<>\"\" THEN 20\n30 INPUT A$\n"
                    "40 IF INKEY$<>\"\" THEN 40\n50 K$=INKEY$:IF K$=\"\" THEN 50\n60 PRINT K$:NEXT",
                    "ONE\\nXTWO\\nY") == "? ONE\nX\n? TWO\nY\n");
}

TEST_CASE("control codes ring, end lines or do nothing") {
    Spectrum spectrum = microsoft("10 PRINT \"A\";CHR$(7);CHR$(10);\"B\";CHR$(13);CHR$(22);CHR$(200)");
    CHECK(spectrum.run().outputs.transcript == "A\nB\n?\n");
    CHECK(spectrum.outputs.tones.size() == 1);
}

}  // namespace
}  // namespace inkey::tests
