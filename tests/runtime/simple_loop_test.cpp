// A loop of calculations runs many turns at once, unless something observes it. Both ways must end the same.
#include <fmt/format.h>

#include <array>
#include <random>

#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

struct Bystander final : runtime::Observer {
    bool stopBefore(runtime::Machine& /*machine*/) override { return false; }
};

/// Some of the calculations change the loop's variable, even so that it never ends, and some fail.
std::string randomLoop(std::mt19937& random) {
    constexpr std::array kRanges = {"1 TO 40",         "30 TO 1 STEP -1", "1 TO 60 STEP 3", "65500 TO 65560",
                                    "1 TO 9 STEP .25", "1 TO 1",          "5 TO 50.5"};
    constexpr std::array kCalculations = {"LET a(i)=i",       "LET s=s+a(i+1)", "LET s=s*-7.5",   "LET t(i,i-1)=s",
                                          "LET i=i+1",        "LET n=n+(i>9)",  "LET n=1/(i-20)", "LET a(i/2)=RND",
                                          "LET s=INT -(i/3)", "LET z=q",        "LET n=2*i AND s"};
    constexpr std::array kLast = {"REM", "LET a(i)=7", "LET a(i+1)=a(i)", "LET t(i,j)=s", "LET i=j"};
    std::string body;
    for (auto count = random() % 3; count > 0; --count)
        body += fmt::format("{}: ", kCalculations[random() % kCalculations.size()]);
    return fmt::format(
        "10 DIM a(45): DIM t(35,35): LET s=1: LET n=0\n20 FOR j=1 TO 2: FOR i={}\n30 {}{}\n"
        "40 NEXT i: NEXT j",
        kRanges[random() % kRanges.size()], body, kLast[random() % kLast.size()]);
}

}  // namespace

TEST_CASE("a simple loop leaves the machine as single statements do, at the end of every slice") {
    std::mt19937 random(1);
    int failures = 0;
    for (int round = 0; round < 150; ++round) {
        const std::string program = randomLoop(random);
        INFO(program);
        runtime::Machine quick = Spectrum(program).machine;
        runtime::Machine observed = quick;
        Bystander bystander;
        for (int slice = 0; slice < 30 && !quick.report; ++slice) {
            const runtime::Ticks until = quick.clock.now + random() % (round % 2 == 0 ? 700'000 : 20'000'000);
            REQUIRE(runtime::run(quick, until) == runtime::run(observed, until, &bystander));
            REQUIRE(quick == observed);
        }
        failures += quick.report && quick.report->isError();
    }
    CHECK(failures > 30);
    CHECK(failures < 120);
}

}  // namespace inkey::tests
