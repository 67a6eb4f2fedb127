// However a run is cut into slices, and whichever copy of the machine goes on, it ends the same.
#include <fmt/format.h>
#include <filesystem>
#include <random>

#include "interpreter/hosts/system/files.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using runtime::Machine;
using runtime::Ticks;

const std::filesystem::path kCasesFolder = INKEY_SOURCE_DIR "/tests/conformance";

struct Case {
    std::string name;
    std::string text;  ///< Its options and its program.

    std::string option(const std::string& key) const {
        const std::size_t at = text.find("# " + key + ": ");
        if (at == std::string::npos) return {};
        const std::size_t start = at + key.size() + 4;
        return text.substr(start, text.find('\n', start) - start);
    }
};

std::vector<Case> conformanceCases() {
    std::vector<Case> cases;
    for (const auto& entry : std::filesystem::directory_iterator(kCasesFolder)) {
        if (entry.path().extension() != ".cases") continue;
        const std::string all = '\n' + system::readFile(entry.path());
        for (std::size_t at = 0; (at = all.find("\n=== ", at)) != std::string::npos;) {
            const std::size_t body = all.find('\n', at + 1);
            const std::string name = entry.path().stem().string() + '/' + all.substr(at + 5, body - at - 5);
            at = all.find("\n---\n", body);
            cases.push_back({name, all.substr(body, at - body)});
        }
    }
    return cases;
}

/// Runs to the end or the limit, in slices whose lengths `slice` gives. Each is run on a fresh copy.
template <typename Slice>
Machine ranInSlices(Machine machine, Ticks limit, Slice slice) {
    tape::MemoryTapes tapes;
    driver::Driver driver(machine, {driver::tapesFrom(tapes), limit});
    while (driver.advance(machine.clock.now + slice(machine)) == driver::Status::running)
        machine = Machine(machine);
    return machine;
}

/// Two runs that each replace their program or their tape end with equal ones, but do not share them.
bool areEqual(Machine one, const Machine& other) {
    if (one.code->program() == other.code->program()) one.code = other.code;
    if (*one.tape == *other.tape) one.tape = other.tape;
    return one == other;
}

void checkSlicing(const Machine& started, std::mt19937& random, Ticks limit = 600 * runtime::kTicksPerSecond) {
    const Machine whole = ranInSlices(started, limit, [&](const Machine&) { return limit; });
    for (const Ticks share : {3, 40}) {
        // Slices grow with the run, so that a long case takes no more of them than a short one.
        const auto slice = [&](const Machine& machine) { return 1 + random() % (machine.clock.now / share + 1); };
        CHECK(areEqual(ranInSlices(started, limit, slice), whole));
    }
}

}  // namespace

TEST_CASE("every conformance case ends in an equal machine however it is sliced") {
    std::mt19937 random(1);
    int count = 0;
    for (const Case& each : conformanceCases()) {
        INFO(each.name);
        const std::string file = each.option("file");
        const source::Loaded loaded = file.empty()
                                          ? source::loadBytes(each.text, "case.bas", {syntax::Dialect::sinclair})
                                          : source::loadFile(kCasesFolder / file);
        if (!loaded.ok()) continue;
        const auto seed = static_cast<std::uint16_t>(std::stoi("0" + each.option("seed")));
        Machine machine = runtime::powerOn({.seed = seed, .seedIsPinned = true});
        runtime::start(machine, loaded.program);
        addScriptedKeys(machine, driver::parseKeys(each.option("keys")));
        // Machine code is slower to run than BASIC, and some of it never ends.
        each.option("z80 at 60000").empty() ? checkSlicing(machine, random)
                                            : checkSlicing(machine, random, 100 * runtime::kTicksPerFrame);
        ++count;
    }
    CHECK(count > 290);
}

TEST_CASE("a reset leaves the same FRAMES however the run was sliced") {
    std::mt19937 random(1);
    for (const char* reset : {"RANDOMIZE USR 0", "NEW"})
        checkSlicing(Spectrum(fmt::format("10 FOR i=1 TO 200: NEXT i: {}", reset)).machine, random);
}

TEST_CASE("every kind of statement can pause in an expression, and goes on as if it had not") {
    const std::string slowOne = R"x(1 DEF FN f(n)=FN g(n)*FN g(n)*FN g(n)*FN g(n)*FN g(n)*FN g(n)
2 DEF FN g(n)=FN h(n)*FN h(n)*FN h(n)*FN h(n)*FN h(n): DEF FN h(n)=SGN VAL "n^n+n^n+n^n+n^n+n^n+n^n"
3 DIM a(2): DIM s$(2,3): DATA 4,FN f(8)+1
)x";
    const std::vector<std::pair<std::string, std::string>> statements = {
        {"LET a(FN f(8)+1)=RND*0+FN f(8)*7: PRINT a(2)", "7"},
        {"LET s$(FN f(8),2 TO )=\"xy\"(FN f(8) TO )+STR$ FN f(8): PRINT s$(1)", " xy"},
        {"PRINT 5;FN f(8);TAB FN f(8)+3;6", "51  6"},
        {"FOR i=FN f(8) TO 2*FN f(8): PRINT i;: NEXT i", "12"},
        {"IF FN f(8) THEN GO TO 10+FN f(8)\n11 PRINT 3", "3"},
        {"READ i,a(FN f(8)): PRINT i;a(1)", "42"},
        {"PLOT INK FN f(8);FN f(8),FN f(8): PRINT POINT (1,1);ATTR (21,0)", "157"},
        {"INPUT (FN f(8));a(FN f(8)): PRINT a(1)", "9"},
        {"DIM b(FN f(8)+2): PAUSE FN f(8): PRINT b(3)", "0"},
    };
    std::mt19937 random(1);
    for (const auto& each : statements) {
        const std::string& statement = each.first;
        INFO(statement);
        Spectrum spectrum(fmt::format("{}10 {}", slowOne, statement));
        addScriptedKeys(spectrum.machine, {'9', '*', static_cast<screen::Key>(168), 'f', '(', '8', ')', '\r'});
        checkSlicing(spectrum.machine, random);
        bool hasPaused = false;
        while (runtime::run(spectrum.machine, spectrum.machine.clock.now + 1) == runtime::Stop::budget)
            hasPaused |= spectrum.machine.evaluation.isPaused;
        CHECK(hasPaused);
        CHECK(spectrum.row(0) == each.second);
    }
}

}  // namespace inkey::tests
