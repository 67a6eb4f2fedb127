// The subcommands. Each adds itself to the command line, with a callback that does its work and sets `status`.
#pragma once

#include <CLI/CLI.hpp>

#include "interpreter/hosts/native/run_options.hpp"

namespace inkey::cli {

/// The options that say how to read a file.
void addLoadOptions(CLI::App& command, source::LoadOptions& options);
/// The file and the options of `run`, which `debug` and `profile` take too.
void addRunOptions(CLI::App& command, native::RunOptions& options);

/// A name such as "dorin" means the game that comes with inkey, unless there is a file of that name.
std::filesystem::path fileOrGame(const std::filesystem::path& name);

/// Of the subcommands that are for people.
std::vector<std::string> commandNames(const CLI::App& app);

void addCompletion(CLI::App& app);
void addGames(CLI::App& app);
void addManual(CLI::App& app);
void addRun(CLI::App& app, int& status);
void addDebug(CLI::App& app, int& status);

void addTest(CLI::App& app, int& status);
void addCheck(CLI::App& app, int& status);
void addConvert(CLI::App& app, int& status);
void addList(CLI::App& app, int& status);
void addProfile(CLI::App& app, int& status);
void addDap(CLI::App& app, int& status);
void addLsp(CLI::App& app, int& status);

}  // namespace inkey::cli
