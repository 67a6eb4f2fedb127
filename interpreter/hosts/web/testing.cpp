#include "interpreter/hosts/web/testing.hpp"

#include <fmt/format.h>

#include "interpreter/driver/messages.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tools/golden/difference.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::web {
namespace {

std::string faultAt(const std::string& file, const golden::LineError& error) {
    return driver::located(file, error.line(), error.what());
}

std::optional<golden::Script> scriptIn(const ProgramFile& files, const std::string& name) {
    if (name == files.name) return std::nullopt;
    try {
        golden::Script script = golden::parseScript(bytesOf(files, name));
        if (script.rom) throw golden::LineError(0, "a script that names a ROM needs inkey's command line");
        return script;
    } catch (const golden::LineError& error) {
        throw driver::UserError(faultAt(name, error));
    }
}

Bytes pixelsOf(const golden::Snapshot& snapshot) {
    const screen::Image image = screen::render(golden::pictureOf(snapshot));
    return {{reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * sizeof(screen::Rgba)}};
}

std::string goldenNameOf(const ProgramFile& files, const std::string& test) {
    return test == files.name ? std::filesystem::path(test).replace_extension(".golden").string()
                              : test + ".golden";
}

bool hasFile(const ProgramFile& files, const std::string& name) {
    return std::ranges::count(files.others, name, &NamedFile::name) > 0;
}

golden::Snapshots goldenIn(const ProgramFile& files, const std::string& name) {
    try {
        return hasFile(files, name) ? golden::readGolden(bytesOf(files, name)) : golden::Snapshots{};
    } catch (const golden::LineError& error) {
        throw driver::UserError(faultAt(name, error));
    }
}

void compareWithGolden(TestResult& result, const PreparedTest& test, const golden::Snapshots& taken) {
    const std::string& name = test.goldenName;
    const golden::Snapshots& expected = test.expected;
    const golden::Snapshots actual =
        golden::comparedWith(expected, taken, test.script ? test.script->kept : golden::Kept{});
    const auto [wanted, got] = std::ranges::mismatch(expected, actual);
    const bool hasWanted = wanted != expected.end();
    const bool hasGot = got != actual.end();
    if (!hasWanted && !hasGot) return;
    if (hasWanted) result.expected = pixelsOf(*wanted);
    if (hasGot) result.actual = pixelsOf(*got);
    result.golden = NamedFile{name, {golden::writeGolden(taken)}};
    if (hasWanted && hasGot && wanted->name == got->name)
        result.fault = golden::whyItFails({&*wanted, &*got}, name);
    else if (hasGot)
        result.fault = fmt::format("{} has no snapshot '{}' at this point", name, got->name);
    else
        result.fault = fmt::format("the test does not take snapshot '{}' of {}", wanted->name, name);
}

TestResult runTest(const ProgramFile& files, const std::string& name, golden::StatementCounter& counter) {
    TestResult result{name};
    try {
        const PreparedTest test(files, name);
        const golden::TestSetup setup{test.loaded, &test.tapes,
                                      test.program.name == files.name ? &counter : nullptr};
        compareWithGolden(result, test,
                          test.script ? golden::runScript(*test.script, setup) : golden::runWithoutScript(setup));
    } catch (const golden::StepFailure& failure) {
        result.fault = faultAt(name, failure);
        result.actual = pixelsOf(failure.screen());
    } catch (const std::exception& error) {
        result.fault = error.what();
    }
    return result;
}

std::vector<CoveredLine> coveredLines(const golden::ProgramCoverage& coverage, const source::SourceMap& source) {
    const TextOffsets offsets(source.text(), source);
    std::vector<CoveredLine> lines;
    for (const auto& [line, statements] : coverage.lines) {
        if (!source.originsOf(line) || statements.empty()) continue;
        const auto reached = std::ranges::count_if(statements, [](const auto& each) { return each.runs > 0; });
        lines.push_back({offsets.spanOf(source.rangeOfLine(line.fileLine)), static_cast<int>(statements.size()),
                         static_cast<int>(reached)});
    }
    return lines;
}

}  // namespace

PreparedTest::PreparedTest(const ProgramFile& files, const std::string& name)
    : script(scriptIn(files, name)),
      program(programNamed(files, script ? pathFrom(name, script->program) : name)),
      loaded(load(program, script ? script->load : source::LoadOptions{})),
      tapes(program, folderOf(script && script->tapes ? pathFrom(name, *script->tapes + "/tape") : program.name)),
      goldenName(goldenNameOf(files, name)),
      expected(goldenIn(files, goldenName)) {}

TestReport runTests(const ProgramFile& files) {
    const source::Loaded loaded = load(files);
    TestReport report;
    golden::StatementCounter counter;
    if (hasFile(files, goldenNameOf(files, files.name)))
        report.results.push_back(runTest(files, files.name, counter));
    for (const NamedFile& file : files.others)
        if (tape::formatOf(file.name).id == tape::Format::play)
            report.results.push_back(runTest(files, file.name, counter));
    if (const auto total = counter.total()) report.coverage = coveredLines(*total, loaded.source);
    return report;
}

}  // namespace inkey::web
