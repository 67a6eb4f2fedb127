// The subcommands. Each adds itself to the command line, with a callback that does its work.
#pragma once

#include <CLI/CLI.hpp>
#include <climits>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::cli {

constexpr int kMostJobs = 1024;

/// Gives the subcommand's options, to be filled in. Once they are, `run` takes them and gives the exit status.
template <typename Options>
Options& onRun(CLI::App& command, std::function<int(const Options&)> run) {
    const auto options = std::make_shared<Options>();
    command.callback([options, run] { throw CLI::RuntimeError(run(*options)); });
    return *options;
}

void addWholeNumber(CLI::App& command, const std::string& name, std::optional<unsigned>& value,
                    const std::string& help, unsigned least, unsigned most = UINT_MAX);
/// The options that say how to read a file.
void addLoadOptions(CLI::App& command, source::LoadOptions& options);
void addNoLimit(CLI::App& command, bool& limitTo48K);
/// The file and the options of `run`, which `debug` and `profile` take too.
void addRunOptions(CLI::App& command, native::RunOptions& options);
/// --shrink and its like, of which one may be given. None goes with the `excluded` options, which come first.
void addRewrites(CLI::App& command, source::Rewrite& rewrite, const std::vector<std::string>& excluded = {});

/// What comes with inkey, such as "programs": beside the program in a build folder, or else where it is installed.
std::filesystem::path shipped(const std::filesystem::path& name);
/// A name such as "dorin" means the game that comes with inkey, unless there is a file of that name.
std::filesystem::path fileOrGame(const std::filesystem::path& name);

/// Of the subcommands that are for people.
std::vector<std::string> commandNames(const CLI::App& app);

void addCompletion(CLI::App& app);
void addGames(CLI::App& app);
void addManual(CLI::App& app);
void addRun(CLI::App& app);
void addDebug(CLI::App& app);
void addTest(CLI::App& app);
void addExplore(CLI::App& app);
void addCheck(CLI::App& app);
void addConvert(CLI::App& app);
void addList(CLI::App& app);
void addProfile(CLI::App& app);
void addDap(CLI::App& app);
void addLsp(CLI::App& app);

}  // namespace inkey::cli
