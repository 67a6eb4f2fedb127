#include "interpreter/hosts/native/testing/script_file.hpp"

#include <fmt/format.h>

#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/tools/debug/past_keeper.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

/// Refuses the options that are the script's to set.
Test testNamedBy(const RunOptions& options) {
    const source::LoadOptions& load = options.load;
    for (const auto& [isGiven, name] : {std::pair{!options.keys.empty(), "--keys"},
                                        {options.watch, "--watch"},
                                        {load.dialect.has_value(), "--dialect"},
                                        {load.escapes.has_value(), "--escapes"},
                                        {!load.tapeProgram.empty(), "--program"},
                                        {load.model != syntax::Model::automatic, "--model"},
                                        {!options.limitTo48K, "--no-48k-limit"},
                                        {!options.font.empty(), "--font"},
                                        {!options.rom.empty(), "--rom"}})
        if (isGiven)
            throw system::FileError(options.file,
                                    fmt::format("a script says how it is played, so it takes no {}", name));
    return {.path = options.file,
            .kind = Test::Kind::script,
            .bounds = options.file.has_parent_path() ? options.file.parent_path() : "."};
}

}  // namespace

bool namesScript(const RunOptions& options) { return tape::formatOf(options.file).id == tape::Format::play; }

golden::Snapshots readGoldenFile(const fs::path& file) {
    try {
        return golden::readGolden(system::readFile(file, kLargestGolden));
    } catch (const golden::LineError& error) {
        throw TestFailure("malformed golden", file, error);
    }
}

ScriptFile::ScriptFile(RunOptions& options)
    : test_(testNamedBy(options)), program_(test_, script_, options.rewrite) {
    if (!program_.loaded.ok())
        throw TestFailure("bad program", test_.path,
                          {script_.programLine, "the program cannot be loaded. " + program_.advice()});
    options.file = program_.file;
    options.load = script_.load;
    if (script_.rom) options.rom = test_.named(*script_.rom);

    if (!options.seed) options.seed = golden::failingSeed(script_, setup());
    script_.seed = options.seed.value_or(script_.seed);
    script_.moreSeeds = 0;
    // The golden is of the script's own seeds.
    if (options.seed) asWritten_.steps.clear();
}

void ScriptFile::endAtMismatch() {
    const fs::path file = test_.golden();
    if (std::error_code error; asWritten_.steps.empty() || !fs::exists(file, error)) return;
    const auto mismatch = golden::cutAtMismatch(asWritten_, setup(), readGoldenFile(file), file.string());
    if (!mismatch) return;
    script_.seed = asWritten_.seed;
    script_.steps = asWritten_.steps;
    mismatch_ = driver::located(test_.path.string(), mismatch->line(), mismatch->what());
}

std::string ScriptFile::play(golden::Witness& witness) {
    golden::TestSetup watched = setup();
    watched.witness = &witness;
    watched.keepsEvents = false;
    try {
        golden::runScript(script_, watched);
        return mismatch_;
    } catch (const golden::StepFailure& failure) {
        const std::string seed = asWritten_.moreSeeds == 0 ? "" : fmt::format("with seed {}, ", script_.seed);
        return driver::located(test_.path.string(), failure.line(), seed + failure.what());
    }
}

std::shared_ptr<const ScriptPast> pastOfScript(RunOptions& options) {
    if (!namesScript(options)) return nullptr;
    ScriptFile file(options);
    file.endAtMismatch();
    debug::PastKeeper keeper;
    std::string failure = file.play(keeper);
    keeper.future.note = failure.empty() ? "the script ends here" : "the script fails here";
    return std::make_shared<const ScriptPast>(
        ScriptPast{golden::powerOn(file.script(), file.setup()), std::move(keeper.future), std::move(failure)});
}

}  // namespace inkey::native
