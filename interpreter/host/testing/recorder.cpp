#include "interpreter/host/testing/recorder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "interpreter/golden/golden_file.hpp"
#include "interpreter/golden/key_names.hpp"
#include "interpreter/golden/script_runner.hpp"
#include "interpreter/golden/scripted_machine.hpp"
#include "interpreter/host/exit_status.hpp"
#include "interpreter/host/run_program.hpp"
#include "interpreter/host/testing/discovery.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/system/files.hpp"
#include "interpreter/system/interrupt.hpp"
#include "interpreter/system/streams.hpp"
#include "interpreter/system/tape_folder.hpp"

namespace inkey::host {
namespace {

namespace fs = std::filesystem;

fs::path folderOf(const fs::path& file) { return fs::absolute(file).parent_path(); }

std::string nameSetting(std::string_view setting, const std::string& name) {
    return fmt::format("{} {}\n", setting,
                       name.find_first_of(" \t\"#") == std::string::npos ? name : syntax::inQuotes(name));
}

template <typename Value, std::size_t size>
std::string choiceSetting(std::string_view setting, std::optional<Value> value,
                          const std::array<driver::Named<Value>, size>& names) {
    return value ? fmt::format("{} {}\n", setting, driver::nameOf(*value, names)) : "";
}

std::string settingsFor(const golden::Recording& recording, const RunOptions& options, const fs::path& script) {
    std::string text =
        golden::versionLine("script") + nameSetting("program", fs::proximate(options.file, folderOf(script)));
    text += fmt::format("seed {}\n", options.seed.value_or(0));
    text += choiceSetting("dialect", options.load.dialect, driver::kDialectNames);
    text += choiceSetting("escapes", options.load.escapes, driver::kEscapesNames);
    if (!options.load.tapeProgram.empty()) text += nameSetting("select", options.load.tapeProgram);
    if (!options.limitTo48K) text += "memory unlimited\n";
    if (recording.usesTapes() && fs::is_directory(options.tapeFolder) &&
        !fs::equivalent(options.tapeFolder, folderOf(options.file)))
        text += nameSetting("tapes", fs::proximate(options.tapeFolder, folderOf(script)));
    return text;
}

std::optional<golden::Snapshots> replay(const std::string& text, const RunOptions& options) {
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    const system::TapeFolder tapes(options.tapeFolder, options.file);
    try {
        return loaded.ok() ? std::optional(golden::runScript(golden::parseScript(text),
                                                             {loaded, &tapes, nullptr, system::isInterrupted}))
                           : std::nullopt;
    } catch (const golden::LineError&) {
        return std::nullopt;
    } catch (const golden::Interrupted&) {
        return std::nullopt;
    }
}

/// So that nobody plays a whole game only to lose it, or the program.
void checkRecordable(const RunOptions& options, const fs::path& script) {
    if (options.file.empty() || options.file == "-")
        throw std::runtime_error("--record needs a program that is in a file");
    std::error_code error;
    if (!canBeScript(script) || fs::is_directory(script, error) || fs::equivalent(script, options.file, error))
        throw system::FileError(script, "--record writes a script, so give it a name such as game.play");
    if (::access(folderOf(script).c_str(), W_OK) != 0)
        throw system::FileError(script, "its folder is missing or read-only");
}

}  // namespace

bool saveRecording(const golden::Recording& recording, const RunOptions& options, const fs::path& script) {
    const std::string settings = settingsFor(recording, options, script);
    const std::string exact = settings + recording.exactSteps();
    for (const std::string& text : {settings + recording.untimedSteps(), exact}) {
        const std::optional<golden::Snapshots> replayed = replay(text, options);
        if (!replayed || !recording.isReachedBy(replayed->back())) continue;
        system::writeAtomically(script, text);
        system::writeAtomically(Test{script, Test::Kind::script}.golden(), golden::writeGolden(*replayed));
        return true;
    }
    system::writeAtomically(script, exact);
    return false;
}

int recordProgram(RunOptions options, const fs::path& script) {
    checkRecordable(options, script);
    if (!options.seed)
        options.seed =
            options.showing == Showing::headless ? 0 : static_cast<std::uint16_t>(std::random_device()());
    golden::Recording recording;
    const int status = runProgram(options, &recording);
    if (!recording.isComplete()) return status;

    // Ctrl-C is one way to end the game, and must not end the replay too.
    system::interruptFlag() = false;
    if (saveRecording(recording, options, script)) {
        system::complain(fmt::format("recorded {} and its golden", script.string()));
        return status;
    }
    system::complain(
        fmt::format("recorded {}, but its replay does not reach the same screen, so it has no new golden. "
                    "Has the program or a tape changed?",
                    script.string()));
    return kExitFailure;
}

}  // namespace inkey::host
