#include "interpreter/hosts/native/testing/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/native/testing/tested_program.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/writing.hpp"
#include "interpreter/tools/golden/difference.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostMismatchesShown = 3;

std::string shown(const fs::path& file) { return screen::safeText(file.string()); }

std::string located(const fs::path& file, int line, std::string_view cause) {
    return driver::located(file.string(), line, cause);
}

const golden::Snapshot* named(const golden::Snapshots& snapshots, const std::string& name) {
    const auto found = std::ranges::find(snapshots, name, &golden::Snapshot::name);
    return found == snapshots.end() ? nullptr : &*found;
}

class Trial {
public:
    Trial(const Test& test, const Judging& how, Verdict& verdict)
        : test_(test), how_(how), verdict_(verdict), golden_(test.golden()) {}

    /// Throws TestFailure.
    Verdict::Result run() {
        if (test_.kind == Test::Kind::orphan) failAsOrphan("no program or script has its name");
        for (const fs::path& file : {test_.path, golden_}) system::requireInside(file, test_.bounds);
        if (hasScript()) script_ = readScript(test_.path);
        actual_ = play();
        const Verdict::Result result = compare();
        std::error_code error;
        for (const fs::path& leftOver : {newGolden(), picture()}) fs::remove(leftOver, error);
        return result;
    }

private:
    bool hasScript() const { return test_.kind == Test::Kind::script; }
    fs::path newGolden() const { return fs::path(golden_) += ".new"; }
    fs::path picture() const { return fs::path(golden_) += ".diff.png"; }

    golden::Snapshots play() {
        TestedProgram program(test_, script_, how_.rewrite);
        golden::TestSetup& setup = program.setup;
        movesStatements_ = setup.rewritten.movesStatements;
        if (how_.verbose) verdict_.warnings.push_back(format(setup.rewritten.notes));
        if (!program.loaded.ok())
            throw TestFailure("bad program", test_.path, {script_.programLine, "the program cannot be loaded"},
                              system::isInside(program.file, test_.bounds) ? format(program.loaded.diagnostics)
                                                                           : "  " + program.advice() + '\n');
        golden::StatementCounter counter;
        if (how_.coverage) setup.counter = &counter;
        setup.onWarning = [&](const source::Diagnostic& warning) { verdict_.warnings.push_back(format(warning)); };
        try {
            golden::Snapshots snapshots =
                hasScript() ? golden::runScript(script_, setup) : golden::runWithoutScript(setup);
            noteCoverage(program.file, program.loaded, counter);
            return snapshots;
        } catch (const golden::StepFailure& failure) {
            noteCoverage(program.file, program.loaded, counter);
            throw TestFailure(hasScript() ? "failed step" : "endless program", test_.path, failure,
                              golden::framed(failure.screen()));
        }
    }

    void noteCoverage(const fs::path& program, const source::Loaded& loaded,
                      const golden::StatementCounter& counter) {
        std::optional<golden::ProgramCoverage> total = counter.total();
        if (!total) return;
        total->isInTextFile = !loaded.source.text().empty() && loaded.source.file() == program.string();
        if (!total->isInTextFile)
            return golden::addCoverage(verdict_.coverage, fs::proximate(program).string(), *total);
        const std::vector<golden::ProgramCoverage> files = golden::splitByFile(std::move(*total), loaded.source);
        for (std::size_t file = 0; file < files.size(); ++file)
            if (!files[file].lines.empty())
                golden::addCoverage(verdict_.coverage, fs::proximate(loaded.source.files()[file].name).string(),
                                    files[file]);
    }

    /// x.bas and x.tap have one golden, which is of use as long as they agree.
    void refuseToTakeGolden(const std::optional<golden::Snapshots>& expected) const {
        if (test_.kind != Test::Kind::program) return;
        Test owner = ownerOf(golden_);
        owner.bounds = test_.bounds;
        if (std::error_code error;
            owner.kind == Test::Kind::orphan || fs::equivalent(owner.path, test_.path, error))
            return;
        // In the same run, the owner writes whatever it shows now.
        if (test_.sharesGolden ? !passes(owner, actual_) : expected && passes(owner, *expected))
            throw TestFailure("shared golden", test_.path,
                              {0, fmt::format("{} is the golden of {} too: rename one, or give this one a script",
                                              shown(golden_), shown(owner.path))});
    }

    static bool passes(const Test& test, const golden::Snapshots& expected) {
        Verdict unused;
        try {
            return golden::comparedWith(expected, Trial(test, {}, unused).play(), {}) == expected;
        } catch (const TestFailure&) {
            return false;
        }
    }

    Verdict::Result compare() {
        const bool exists = fs::exists(golden_);
        if (actual_.empty() && exists) failAsOrphan("its script takes no snapshot");
        if (actual_.empty()) return Verdict::Result::passed;
        const std::optional<golden::Snapshots> expected = exists ? readExpected() : std::nullopt;
        if (how_.update && (test_.sharesGolden || expected != actual_)) refuseToTakeGolden(expected);
        if (expected && !expected->empty() && movesStatements_) takePlaceOfReport(actual_.back(), expected->back());
        if (expected == actual_) return Verdict::Result::passed;
        if (how_.update) {
            system::complain(system::writeFile(golden_, golden::writeGolden(actual_), {.edits = ""}));
            return Verdict::Result::updated;
        }
        if (!expected)
            throw TestFailure("missing golden", test_.path, {0, "there is no " + shown(golden_)}, offerToAccept());
        const golden::Snapshots compared = golden::comparedWith(*expected, actual_, script_.kept);
        if (compared != *expected) failAsMismatch(*expected, compared);
        return Verdict::Result::passed;
    }

    /// An update replaces a malformed golden, but never one from a newer inkey.
    std::optional<golden::Snapshots> readExpected() const {
        try {
            return golden::readGolden(system::readFile(golden_, kLargestGolden));
        } catch (const golden::NewerFormat& error) {
            throw TestFailure("newer golden", golden_, error);
        } catch (const golden::LineError& error) {
            if (how_.update) return std::nullopt;
            throw TestFailure("malformed golden", golden_, error, offerToAccept());
        }
    }

    [[noreturn]] void failAsOrphan(std::string_view cause) const {
        throw TestFailure("orphaned golden", golden_, {0, fmt::format("{}: delete it or rename it", cause)});
    }

    [[noreturn]] void failAsMismatch(const golden::Snapshots& expected, const golden::Snapshots& compared) const {
        std::vector<golden::Mismatch> explained;
        std::string text;
        for (const golden::Snapshot& actual : compared) {
            const golden::Mismatch mismatch{named(expected, actual.name), &actual};
            if (!mismatch.expected) text += aboutSnapshot(actual, "is missing from " + shown(golden_));
            if (!mismatch.expected || *mismatch.expected == actual) continue;
            text += aboutSnapshot(
                actual, fmt::format("differs from {} in {}", shown(golden_), golden::whatDiffers(mismatch)));
            if (explained.size() < kMostMismatchesShown) text += explain(explained.emplace_back(mismatch));
        }
        for (const golden::Snapshot& snapshot : expected)
            if (!named(actual_, snapshot.name))
                text +=
                    located(golden_, 0,
                            fmt::format("snapshot '{}' is orphaned: the test does not take it\n", snapshot.name));
        if (text.empty())
            text = located(golden_, 0, "its snapshots are not in the order in which the test takes them\n");
        if (!explained.empty())
            text += leave("Picture", picture(), screen::encodePng(golden::differenceImage(explained)));
        const std::size_t firstLine = text.find('\n');
        throw TestFailure("mismatch", text.substr(0, firstLine), text.substr(firstLine + 1) + offerToAccept());
    }

    std::string aboutSnapshot(const golden::Snapshot& snapshot, std::string_view remark) const {
        if (!hasScript()) return located(test_.path, 0, fmt::format("the screen {}\n", remark));
        const std::size_t step = golden::sourceOf(script_, named(actual_, snapshot.name) - actual_.data()).step;
        return located(test_.path, script_.steps[step].line,
                       fmt::format("snapshot '{}' {}\n", snapshot.name, remark));
    }

    std::string offerToAccept() const {
        return leave("Actual", newGolden(), golden::writeGolden(actual_)) +
               fmt::format("  To accept it: inkey test --update {}\n", shellWord(test_.path));
    }

    /// A folder that cannot be written to must not hide the failure itself.
    static std::string leave(std::string_view what, const fs::path& path, std::string_view bytes) {
        try {
            // Replacing a file waits for the disk, and the old one is not worth that.
            std::error_code error;
            fs::remove(path, error);
            system::complain(system::writeFile(path, bytes, {}));
            return fmt::format("  {}: {}\n", what, shown(path));
        } catch (const system::FileError& error) {
            return fmt::format("  {}\n", error.what());
        }
    }

    const Test& test_;
    const Judging& how_;
    Verdict& verdict_;  ///< Gets the coverage and the warnings.
    fs::path golden_;
    golden::Script script_;
    bool movesStatements_ = false;
    golden::Snapshots actual_;
};

}  // namespace

Verdict judge(const Test& test, const Judging& how) {
    const auto began = std::chrono::steady_clock::now();
    Verdict verdict;
    const auto record = [&](const TestFailure& failure) {
        verdict.result = Verdict::Result::failed;
        verdict.kind = failure.kind;
        verdict.message = golden::safeLines(failure.what());
        verdict.detail = golden::safeLines(failure.detail);
    };
    try {
        verdict.result = Trial(test, how, verdict).run();
    } catch (const TestFailure& failure) {
        record(failure);
    } catch (const golden::Interrupted&) {
        verdict.result = Verdict::Result::notRun;
    } catch (const std::exception& error) {
        record({"error", error.what()});
    }
    verdict.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return verdict;
}

}  // namespace inkey::native
