#include "interpreter/live/basic_prompt.hpp"

#include <algorithm>

#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

class Typist {
public:
    Typist() { spectrum.run(); }

    /// Runs each command as it is entered. Codes below a space are the keys that have them.
    Typist& type(std::string_view keys) {
        std::deque<live::Tap> taps;
        for (const char key : keys) taps.push_back({static_cast<screen::Key>(key)});
        while (!taps.empty()) {
            prompt.type(taps);
            spectrum.run();
        }
        return *this;
    }

    bool shows(std::string_view text) const {
        return std::ranges::any_of(runtime::screenText(spectrum.machine),
                                   [text](const std::string& row) { return row.find(text) != std::string::npos; });
    }

    Spectrum spectrum{"1 REM"};
    live::BasicPrompt prompt{spectrum.machine};
};

}  // namespace

TEST_CASE("numbered lines are stored and listed, and others run at once") {
    Typist typist;
    CHECK(typist.type("20 print a*2\r10 let a=21\r").shows("  10>LET a=21"));
    CHECK(typist.type("run\rprint a+1\r").spectrum.row(0) == "42");
    CHECK(typist.spectrum.row(1) == "22");
    CHECK_FALSE(typist.type("20\r").shows("PRINT"));
}

TEST_CASE("a faulty line stays for editing, with the reason") {
    Typist typist;
    CHECK(typist.type("let name$=\"x\"\r").shows("one letter"));
    CHECK(typist.shows("name$=\"x\""));
    CHECK(Typist().type("print (6*7\r").type(")\r").shows("42"));
    CHECK(Typist().type("10000 cls\r").shows("from 1 to 9999"));
}

TEST_CASE("the arrows move the cursor and go through the history") {
    CHECK(Typist().type("print 13\b2\r").spectrum.row(0) == "123");
    CHECK(Typist().type("print 1\rprint 2\r\v\v0\r").spectrum.row(2) == "10");
}

TEST_CASE("EDIT fetches a line") {
    CHECK(Typist().type("10 print 4\redit 10\r2\rrun\r").spectrum.row(0) == "42");
    CHECK(Typist().type("edit 7\r").shows("there is no line 7"));
}

TEST_CASE("the listing follows the newest line") {
    std::string lines;
    for (int number = 1; number <= 40; ++number) lines += std::to_string(number) + " cls\r";
    CHECK(Typist().type(lines).spectrum.row(20) == "  40>CLS");
}

TEST_CASE("leaving with typed lines is warned of once, until they are saved or gone") {
    Typist typist;
    CHECK_FALSE(typist.type("print 1\r").prompt.mustWarnOfLoss());
    CHECK(typist.type("10 print 1\r").prompt.mustWarnOfLoss());
    typist.prompt.warnOfLoss();
    CHECK(typist.shows("not saved"));
    CHECK_FALSE(typist.prompt.mustWarnOfLoss());
    CHECK(typist.type("20 print 2\r").prompt.mustWarnOfLoss());
    typist.prompt.noteSaved();
    CHECK_FALSE(typist.prompt.mustWarnOfLoss());
    CHECK_FALSE(typist.type("30 print 3\rnew\r").prompt.mustWarnOfLoss());
}

TEST_CASE("a line that does not fit in 48K is refused") {
    CHECK(Typist().type("clear 24100\r").type("2 rem " + std::string(200, 'x') + "\r").shows("No room for line"));
}

}  // namespace inkey::tests
