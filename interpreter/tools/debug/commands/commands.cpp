// What is worked out from the tables of commands: look-up, help and completion.
#include "interpreter/tools/debug/commands/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/syntax/wording.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

const std::vector<Command>& allCommands();

void info(Session& session, std::string_view arguments) {
    const std::string word = syntax::lowerCase(arguments);
    const auto isShortFor = [&](std::string_view name) { return !word.empty() && name.starts_with(word); };
    if (isShortFor("breakpoints") || isShortFor("watchpoints")) return session.obey("breakpoints");
    if (isShortFor("vars") || isShortFor("variables") || isShortFor("locals")) return session.obey("vars");
    if (isShortFor("stack")) return session.obey("backtrace");
    if (isShortFor("data") || isShortFor("registers"))
        return session.obey(isShortFor("data") ? "data" : "registers");
    throw UserError("info takes breakpoints, watchpoints, vars, stack, data or registers");
}

void help(Session& session, std::string_view arguments) {
    constexpr std::size_t kColumn = 27;
    const Command* wanted = arguments.empty() ? nullptr : &findCommand(arguments);
    for (const Command& command : allCommands()) {
        if (wanted && wanted != &command) continue;
        std::string usage = fmt::format("{:<4}{} {}", command.alias, command.name, command.arguments);
        if (usage.size() > kColumn) usage += '\n' + std::string(kColumn, ' ');
        session.say(fmt::format("{:<{}} {}\n", usage, kColumn, command.help));
    }
    if (wanted) return;
    session.say(session.host().isEditor()
                    ? "An expression gives its value. A colon, as in :keys TEXT, tells a command from a variable.\n"
                    : "A command can be cut short. At a terminal, Tab completes and Enter moves again.\n");
}

void quit(Session& session, std::string_view /*arguments*/) { session.quit(); }

constexpr auto kGeneral = std::to_array<Command>({
    {"info", "i", "breakpoints|vars|...", "Another way to say those commands", info},
    {"help", "h", "[COMMAND]", "Show this list, or one command", help},
    {"quit", "q", "", "Leave the debugger", quit},
});

const std::vector<Command>& allCommands() {
    static const std::vector<Command> kAll = [] {
        std::vector<Command> all;
        for (const auto topic : {movingCommands(), changingCommands(), breakpointCommands(), showingCommands(),
                                 machineCodeCommands(), std::span<const Command>(kGeneral)})
            all.insert(all.end(), topic.begin(), topic.end());
        return all;
    }();
    return kAll;
}

/// Those that a word could stand for.
std::vector<const Command*> meaningsOf(std::string_view word) {
    const std::string wanted = syntax::lowerCase(word.substr(word.starts_with(':') ? 1 : 0));
    std::vector<const Command*> meanings;
    if (wanted.empty()) return meanings;
    for (const Command& command : allCommands()) {
        if (command.name == wanted || command.alias == wanted) return {&command};
        // "scr" is screen, and screenshot must be spelled out further.
        const auto isStem = [&](const Command* other) { return command.name.starts_with(other->name); };
        if (command.name.starts_with(wanted) && std::ranges::none_of(meanings, isStem))
            meanings.push_back(&command);
    }
    return meanings;
}

}  // namespace

bool isCommand(std::string_view line) { return !meaningsOf(takeWord(line)).empty(); }

const Command& findCommand(std::string_view word) {
    const std::vector<const Command*> meanings = meaningsOf(word);
    if (meanings.size() == 1) return *meanings[0];
    if (meanings.empty())
        throw UserError(fmt::format("there is no command \"{}\" (\"help\" lists them)", screen::safeText(word)));
    std::vector<std::string_view> names(meanings.size());
    std::ranges::transform(meanings, names.begin(), &Command::name);
    throw UserError(fmt::format("\"{}\" could be {}", word, fmt::join(names, " or ")));
}

std::vector<std::string> completions(const Session& session, std::string_view before, std::string_view word) {
    const std::string first = syntax::lowerCase(takeWord(before));
    std::vector<std::string> names;
    if (first.empty() || first == ":" || first == "help" || first == "info") {
        for (const Command& command : allCommands()) names.emplace_back(command.name);
    } else {
        for (const Shown& shown : (first == "sys" ? showSystemVariables : showVariables)(session.machine()))
            names.push_back(shown.name.substr(0, shown.name.find('(')));
    }
    std::erase_if(names, [&](const std::string& name) {
        return !syntax::lowerCase(name).starts_with(syntax::lowerCase(word));
    });
    return names;
}

}  // namespace inkey::debug
