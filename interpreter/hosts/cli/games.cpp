#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/system/process.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::cli {
namespace {

std::string listGames() {
    std::vector<std::filesystem::path> games;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(shipped("programs"), ignored))
        if (entry.path().extension() == ".bas") games.push_back(entry.path());
    if (games.empty())
        throw std::runtime_error(fmt::format("there are no games in {}", shipped("programs").string()));
    std::ranges::sort(games);
    std::string text;
    for (const std::filesystem::path& game : games)
        text += fmt::format("{:8}{}\n", game.stem().string(), game.string());
    return text;
}

}  // namespace

std::filesystem::path shipped(const std::filesystem::path& name) {
    std::error_code ignored;
    const std::filesystem::path& here = system::ownFolder();
    return weakly_canonical(exists(here / name, ignored) ? here / name : here / INKEY_DATA_FROM_BIN / name,
                            ignored);
}

std::filesystem::path fileOrGame(const std::filesystem::path& name) {
    std::error_code ignored;
    if (name.has_parent_path() || is_regular_file(name, ignored)) return name;
    const std::filesystem::path game = shipped("programs") / (name.string() + ".bas");
    return exists(game, ignored) ? game : name;
}

void addGames(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("games", "List the games that come with inkey, and where they are");
    command.footer(R"(Examples:
  inkey games
  inkey dorin           play one by its name, from any folder)");
    command.callback([] { system::writeOutput(listGames()); });
}

}  // namespace inkey::cli
