#include "interpreter/hosts/native/testing/suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/parallel.hpp"
#include "interpreter/hosts/native/testing/junit.hpp"
#include "interpreter/hosts/native/testing/lcov.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/syntax/wording.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

using Result = Verdict::Result;

bool matchesAny(const Test& test, const std::vector<std::string>& patterns) {
    return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return system::matchesPattern(test.path, '*' + pattern + '*');
    });
}

std::vector<Test> selectTests(const std::vector<Test>& found, const SuiteOptions& options) {
    std::vector<Test> tests;
    std::size_t matching = 0;
    for (const Test& test : found) {
        const bool wanted =
            (options.filters.empty() || matchesAny(test, options.filters)) && !matchesAny(test, options.exclusions);
        if (wanted && matching++ % options.shard.count + 1 == options.shard.index) tests.push_back(test);
    }
    return tests;
}

std::vector<Verdict> judgeAll(const std::vector<Test>& tests, const SuiteOptions& options) {
    Judging how = options;
    how.coverage |= !options.lcov.empty() || !options.listing.empty();
    std::vector<Verdict> verdicts(tests.size());
    inParallel(tests.size(), options.jobs, [&](std::size_t at) {
        if (!system::interruptFlag()) verdicts[at] = judge(tests[at], how);
    });
    return verdicts;
}

std::string verdictText(const Test& test, const Verdict& verdict, bool verbose) {
    const std::string name = screen::safeText(test.path.string());
    if (verdict.result == Result::failed)
        return fmt::format("FAIL {} ({})\n{}\n{}\n", name, verdict.kind, verdict.message, verdict.detail);
    if (verdict.result == Result::updated)
        return fmt::format("wrote {}\n", screen::safeText(test.golden().string()));
    return verdict.result == Result::passed && verbose
               ? fmt::format("ok {} ({:.1f} ms)\n", name, 1000 * verdict.seconds)
               : "";
}

std::string whyThereAreNoTests(std::size_t found) {
    if (found == 0) return "no tests found: a test is a .bas program or a .play script\n";
    return fmt::format("no tests found: the filters and the shard leave none of {}\n",
                       syntax::counted(found, "test"));
}

std::string closingLine(const std::vector<Verdict>& verdicts) {
    const auto count = [&](Result result) { return std::ranges::count(verdicts, result, &Verdict::result); };
    return fmt::format("{} passed, {} failed{}\n", count(Result::passed) + count(Result::updated),
                       count(Result::failed),
                       count(Result::notRun) == 0 ? "" : fmt::format(", {} not run", count(Result::notRun)));
}

void checkReports(const SuiteOptions& options, const std::vector<Test>& tests) {
    std::vector<std::filesystem::path> inputs;
    for (const Test& test : tests) inputs.insert(inputs.end(), {test.path, test.golden()});
    system::checkOutputs({{options.junit}, {options.lcov}, {options.listing}}, inputs);
}

}  // namespace

int runSuite(const SuiteOptions& options) {
    const std::vector<Test> found = discover(options.paths);
    const std::vector<Test> tests = selectTests(found, options);
    checkReports(options, found);
    system::catchInterrupts();
    const std::vector<Verdict> verdicts = judgeAll(tests, options);

    std::string text = tests.empty() ? whyThereAreNoTests(found.size()) : "";
    golden::Coverage coverage;
    std::set<std::string> warned;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        for (const std::string& warning : verdicts[at].warnings)
            if (warned.insert(warning).second) system::writeError(warning);
        text += verdictText(tests[at], verdicts[at], options.verbose);
        for (const auto& [file, program] : verdicts[at].coverage) golden::addCoverage(coverage, file, program);
    }
    bool good = !tests.empty() && std::ranges::count(verdicts, Result::failed, &Verdict::result) == 0;
    good &= writeIfWanted(options.junit, "--junit", [&] { return junitOf(tests, verdicts); });
    good &= writeIfWanted(options.lcov, "--lcov", [&] { return lcovWithListings(coverage, options.lcov); });
    good &= writeIfWanted(options.listing, "--annotate", [&] { return golden::annotatedListingOf(coverage); });
    untilPipeCloses([&] { system::writeOutput(text + golden::coverageSummary(coverage) + closingLine(verdicts)); });
    if (system::interruptFlag()) return kExitInterrupted;
    return good ? 0 : kExitFailure;
}

}  // namespace inkey::native
