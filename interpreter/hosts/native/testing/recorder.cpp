#include "interpreter/hosts/native/testing/recorder.hpp"

#include <fmt/format.h>

#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/run_program.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/native/testing/tested_program.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/tools/golden/recorded_test.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(const fs::path& file) { return fs::absolute(file).parent_path(); }

golden::Script settingsFor(const RunOptions& options, const fs::path& folder) {
    golden::Script settings{.program = nameInScript(options.file, folder),
                            .tapes = nameInScript(options.tapeFolder, folder),
                            .load = options.load,
                            .seed = options.seed.value_or(0),
                            .limitTo48K = options.limitTo48K};
    if (!options.rom.empty()) settings.rom = nameInScript(options.rom, folder);
    return settings;
}

fs::path goldenOf(const fs::path& script) { return Test{script, Test::Kind::script}.golden(); }

/// So that nobody plays a whole game only to lose it, or the program.
void checkRecordable(const RunOptions& options, const fs::path& script) {
    if (options.file.empty() || options.file == "-")
        throw std::runtime_error("--record needs a program that is in a file");
    std::error_code error;
    if (!canBeScript(script) || fs::is_directory(script, error) || fs::equivalent(script, options.file, error))
        throw system::FileError(script, "--record writes a script, so give it a name such as game.play");
    if (!system::canWrite(folderOf(script))) throw system::FileError(script, "its folder is missing or read-only");
    system::requireInside(goldenOf(script), folderOf(script));
    checkOutputs(options, {{script, tape::Format::Holds::script}, {goldenOf(script), tape::Format::Holds::golden}});
}

/// Writes the plainest script that reaches the recording's last screen, and its golden. If none does, it writes the
/// exact script alone and gives false. Throws FileError.
bool saveRecording(const golden::Recording& recording, const RunOptions& options, golden::Script settings,
                   const fs::path& script) {
    if (!recording.usesTapes() || !fs::is_directory(options.tapeFolder) ||
        fs::equivalent(options.tapeFolder, folderOf(options.file)))
        settings.tapes.reset();
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    const system::TapeFolder tapes(tapePlacesOf(options));
    const golden::RecordedTest test =
        golden::recordedTest(recording, settings,
                             {loaded, &tapes, nullptr, system::isInterrupted,
                              options.rom.empty() ? nullptr : system::readRom(options.rom)});
    if (std::error_code error; !test.golden && fs::exists(script, error)) {
        const fs::path aside = fs::path(script) += ".failed";
        system::complain(system::writeFile(aside, test.script, {"--record"}));
        throw system::FileError(script, fmt::format("it is left as it was, since the replay of the new recording "
                                                    "does not reach the same screen. That is in {}",
                                                    aside.string()));
    }
    system::complain(system::writeFile(script, test.script, {}));
    if (test.golden) system::complain(system::writeFile(goldenOf(script), *test.golden, {}));
    return test.golden.has_value();
}

}  // namespace

int recordProgram(RunOptions options, const fs::path& script) {
    checkRecordable(options, script);
    options.seed = firstSeed(options);
    const golden::Script settings = settingsFor(options, folderOf(script));
    golden::Recording recording;
    int status = 0;
    untilPipeCloses([&] { status = runProgram(options, &recording); });
    if (!recording.isComplete()) return status;

    // Ctrl-C is one way to end the game, and must not end the replay too.
    system::interruptFlag() = false;
    try {
        if (saveRecording(recording, options, settings, script)) {
            system::complain(fmt::format("recorded {} and its golden", script.string()));
            return status;
        }
        system::complain(
            fmt::format("recorded {}, but its replay does not reach the same screen, so it has no new golden. "
                        "Has the program or a tape changed?",
                        script.string()));
    } catch (const system::FileError& error) {
        system::complain(error.what());
    }
    return kExitFailure;
}

}  // namespace inkey::native
