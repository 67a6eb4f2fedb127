// What completion.bash offers, taken from the command line's own description so that it cannot fall behind.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interpreter/hosts/cli/commands.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::cli {
namespace {

std::vector<std::string> optionNames(const CLI::App& command) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options())
        if (!option->get_group().empty())
            for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
    return names;
}

/// A word such as *.bas stands for the files that it matches.
std::vector<std::string> withFiles(std::vector<std::string> words) {
    for (const tape::Format& format : tape::kFormats)
        if (format.refusal.empty()) words.push_back(fmt::format("*{}", format.extension));
    return words;
}

/// `words` follow "inkey", and the last is the one being typed.
std::vector<std::string> completions(const CLI::App& app, const std::vector<std::string>& words) {
    if (words.empty()) return {};
    const auto named = app.get_subcommands([&](const CLI::App* command) { return command->check_name(words[0]); });
    const CLI::App& command = named.empty() ? *app.get_subcommand("run") : *named[0];
    if (words.back().starts_with('-')) return optionNames(command);
    if (words.size() == 1) return withFiles(commandNames(app));
    if (words.size() == 2 && words[0] == "help") return commandNames(app);
    // An option that takes one of a few words has them as its type's name.
    const CLI::Option* option = command.get_option_no_throw(words[words.size() - 2]);
    if (option == nullptr || option->get_expected() == 0) return withFiles({});
    if (option->get_type_name().find('|') == std::string::npos) return {};
    return CLI::detail::split(option->get_type_name(), '|');
}

}  // namespace

std::vector<std::string> commandNames(const CLI::App& app) {
    std::vector<std::string> names{"help"};
    for (const CLI::App* command : app.get_subcommands({}))
        if (!command->get_group().empty()) names.push_back(command->get_name());
    return names;
}

void addCompletion(CLI::App& app) {
    const auto words = std::make_shared<std::vector<std::string>>();
    CLI::App& command = *app.add_subcommand("shell-completions", "List what may be typed next")->group("");
    command.add_option("words", *words);
    command.callback(
        [&app, words] { system::writeOutput(fmt::format("{}\n", fmt::join(completions(app, *words), " "))); });
}

}  // namespace inkey::cli
