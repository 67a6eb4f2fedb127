#include "interpreter/hosts/native/testing/explore_program.hpp"

#include <fmt/format.h>

#include <chrono>
#include <map>
#include <mutex>

#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/parallel.hpp"
#include "interpreter/hosts/native/testing/tested_program.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/explore/explorer.hpp"
#include "interpreter/tools/golden/coverage.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;
using explore::Fault;

/// The rest of the time is for cutting the plays down.
constexpr double kShareOfSearch = 0.85;

/// For many threads, and many LOADs: each search of the folder is made once.
class SharedTapes final : public tape::TapeStore {
public:
    explicit SharedTapes(system::TapePlaces places) : folder_(std::move(places)) {}

    /// Each play keeps what it saves to itself.
    void save(std::string_view /*spectrumName*/, const tape::Tape& /*saved*/) override {}
    tape::Tape savedAs(std::string_view spectrumName) const override {
        const std::scoped_lock lock(mutex_);
        return folder_.savedAs(spectrumName);
    }
    std::optional<tape::Tape> find(const tape::Header& wanted) const override {
        constexpr std::size_t kMostRemembered = 256;
        const std::scoped_lock lock(mutex_);
        const std::string key = fmt::format("{} {} {}", static_cast<int>(wanted.kind), wanted.start, wanted.name);
        if (found_.size() > kMostRemembered) found_.clear();
        if (!found_.contains(key)) found_.emplace(key, folder_.find(wanted));
        return found_[key];
    }
    std::string describeSearch(const tape::Header& wanted) const override { return folder_.describeSearch(wanted); }

private:
    system::TapeFolder folder_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, std::optional<tape::Tape>> found_;
};

golden::Script scriptSettings(const ExploreOptions& options) {
    golden::Script settings{
        .program = nameInScript(options.file, options.out), .load = options.load, .limitTo48K = options.limitTo48K};
    if (!options.rom.empty()) settings.rom = nameInScript(options.rom, options.out);
    if (!options.tapeFolder.empty()) settings.tapes = nameInScript(options.tapeFolder, options.out);
    return settings;
}

/// Those in the folder that play this program, read in the same way.
std::vector<fs::path> addScripts(const ExploreOptions& options, std::vector<golden::Script>& scripts) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (const Test& test : fs::exists(options.out) ? discover({options.out}) : std::vector<Test>()) {
        if (test.kind != Test::Kind::script) continue;
        try {
            const std::string named = golden::programOfScript(system::readFile(test.path));
            if (!fs::equivalent(besideScript(test.path, named), options.file, error)) continue;
            golden::Script script = readScript(test.path);
            if (script.load != options.load) continue;
            scripts.push_back(std::move(script));
            paths.push_back(test.path);
        } catch (const TestFailure& malformed) {
            system::complain(fmt::format("{}, so it is passed over", malformed.what()));
        }
    }
    return paths;
}

std::string percentage(std::size_t part, std::size_t whole) {
    return fmt::format("{} of {} ({})", part, syntax::counted(whole, "statement"), golden::percentOf(part, whole));
}

/// In a terminal it is one line that changes. Elsewhere a line now and then goes to standard error.
class ProgressLine {
public:
    void show(const explore::Explorer& explorer, double seconds) {
        constexpr double kInTerminal = 0.2;
        constexpr double kInLog = 10;
        if (seconds - shownAt_ < (isTerminal_ ? kInTerminal : kInLog)) return;
        shownAt_ = seconds;
        const explore::Search& search = explorer.search();
        const std::vector<explore::Search::Bug> found = search.bugs();
        const auto bugs = std::ranges::count_if(
            found, [](const auto& bug) { return bug.sighting.fault.kind != Fault::Kind::shown; });
        const std::string line = fmt::format(
            "{:.0f} s: {}, {}{}, {}", seconds, percentage(search.reached().count(), explorer.statements()),
            syntax::counted(bugs, "bug"), std::ssize(found) > bugs ? ", the text" : "",
            explorer.isSearching() ? syntax::counted(search.moves(), "move") : "cutting down");
        if (!isTerminal_) return system::writeError(line + '\n');
        system::writeOutput(std::string(kClearLine) +
                            line.substr(0, system::outputWidth().value_or(line.size() + 1) - 1));
    }

    void clear() const {
        if (isTerminal_) system::writeOutput(kClearLine);
    }

private:
    static constexpr std::string_view kClearLine = "\r\033[K";

    bool isTerminal_ = system::outputIsTerminal();
    double shownAt_ = 0;
};

/// Gives whether it was interrupted.
bool runToEnd(explore::Explorer& explorer, const ExploreOptions& options) {
    const auto began = std::chrono::steady_clock::now();
    const std::optional<unsigned> limit =
        options.rounds ? options.seconds : options.seconds.value_or(options.kUsualSeconds);
    const auto elapsed = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    const auto isTimeUp = [&] { return limit && elapsed() >= *limit * kShareOfSearch; };
    ProgressLine progress;
    bool wasInterrupted = false;
    for (std::vector<explore::Task> tasks; !(tasks = explorer.nextRound()).empty();) {
        inParallel(tasks.size(), options.jobs.value_or(0), [&](std::size_t at) {
            if (!explorer.canDropRound() || !(isTimeUp() || system::isInterrupted())) tasks[at]();
        });
        if (system::isInterrupted()) {
            // The first Ctrl-C ends the search, and the second the cutting.
            if (!system::takeCtrlC() || !explorer.isSearching()) explorer.stopCutting();
            wasInterrupted = true;
        }
        if (wasInterrupted || isTimeUp()) explorer.stopSearching();
        progress.show(explorer, elapsed());
    }
    progress.clear();
    return wasInterrupted;
}

/// Under a name that neither a script nor a golden has yet.
fs::path save(const ExploreOptions& options, const explore::WrittenTest& test) {
    for (int number = 1;; ++number) {
        const Test named{options.out / test.fileName(options.file.stem().string(), number), Test::Kind::script};
        if (fs::exists(fs::symlink_status(named.path)) || fs::exists(fs::symlink_status(named.golden()))) continue;
        system::complain(system::writeFile(named.path, test.script, {}));
        if (!test.golden.empty()) system::complain(system::writeFile(named.golden(), test.golden, {}));
        return named.path;
    }
}

std::string lineList(std::string_view title, const std::vector<explore::LineRange>& ranges) {
    std::string text;
    for (const auto& [first, last] : ranges)
        text +=
            fmt::format("{}{}{}", text.empty() ? "" : ", ", first, first == last ? "" : fmt::format("-{}", last));
    return text.empty() ? "" : fmt::format("{}: {}\n", title, text);
}

/// Writes the scripts, and says what was found. Gives whether all is well.
bool report(const ExploreOptions& options, const explore::Explorer& explorer,
            const std::vector<fs::path>& oldScripts) {
    const explore::Results& results = explorer.results();
    std::string text;
    std::size_t bugs = 0;
    bool isShown = false;
    for (const auto& [test, knownAs] : results.findings) {
        const std::string name = screen::safeText((knownAs ? oldScripts[*knownAs] : save(options, test)).string());
        const std::string keys = syntax::counted(test.keys, "key");
        isShown |= test.kind == Fault::Kind::shown;
        if (!test.kind) {
            text += fmt::format("wrote {} ({})\n", name, keys);
        } else if (test.kind == Fault::Kind::shown) {
            text += knownAs ? fmt::format("{} comes to the text already\n", name)
                            : fmt::format("wrote {}, which comes to the text in {}\n", name, keys);
        } else {
            ++bugs;
            text +=
                format(test.finding) + (knownAs ? fmt::format("{} still fails on it\n\n", name)
                                                : fmt::format("wrote {}, which fails on it in {}\n\n", name, keys));
        }
    }
    text += fmt::format("Reached {}.\n", percentage(results.covered, results.statements));
    text += lineList("Lines never reached", results.neverReached) +
            lineList("Lines reached in part", results.partlyReached);
    for (const std::string& condition : results.neverChecked)
        text +=
            fmt::format("{} could never be worked out while the program waited.\n", screen::safeText(condition));
    if (options.until && !isShown)
        text += fmt::format("Found no way to {}.\n", syntax::inQuotes(screen::safeText(*options.until)));
    const explore::Search& search = explorer.search();
    text += fmt::format("{} in {}{}. To repeat this run: --rounds {}\n", syntax::counted(bugs, "bug"),
                        syntax::counted(search.moves(), "move"),
                        search.isExhausted() ? ", with nothing new left to try" : "", search.rounds());
    untilPipeCloses([&] { system::writeOutput(text); });
    return bugs == 0 && (isShown || !options.until) && results.neverChecked.empty();
}

}  // namespace

int exploreProgram(const ExploreOptions& options) {
    if (options.file == "-") throw std::runtime_error("scripts name their program, so it must be in a file");
    const source::Loaded loaded = source::loadFile(options.file, options.load);
    system::writeError(format(loaded.diagnostics));
    if (!loaded.ok()) return kExitUsage;
    std::error_code error;
    if (!options.tapeFolder.empty() && !fs::is_directory(options.tapeFolder, error))
        throw system::FileError(options.tapeFolder, "there is no such folder");
    if (fs::exists(options.out, error) && !fs::is_directory(options.out, error))
        throw system::FileError(options.out, "--out takes a folder, and this is a file");

    explore::Options exploring{scriptSettings(options), options.always, options.until, options.rounds};
    if (options.megabytes) exploring.memory = std::size_t{*options.megabytes} << 20;
    const std::vector<fs::path> oldScripts = addScripts(options, exploring.scripts);
    const SharedTapes tapes({options.tapeFolder.empty() ? options.file.parent_path() : options.tapeFolder,
                             options.file, options.load.tapeProgram, options.out});
    explore::Explorer explorer(
        {.loaded = loaded, .tapes = &tapes, .rom = options.rom.empty() ? nullptr : system::readRom(options.rom)},
        std::move(exploring));

    system::catchInterrupts();
    // So that no search is made only to be lost.
    fs::create_directories(options.out, error);
    if (error || !system::canWrite(options.out))
        throw system::FileError(options.out, error ? error.message() : "this folder is read-only");
    const bool wasInterrupted = runToEnd(explorer, options);
    const bool isWell = report(options, explorer, oldScripts);
    return wasInterrupted ? kExitInterrupted : isWell ? 0 : kExitFailure;
}

}  // namespace inkey::native
