// The table of commands, and what is worked out from it: look-up, help and completion.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/source/row.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/prompt/prompt.hpp"
#include "interpreter/tools/debug/values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {

std::span<const Prompt::Command> Prompt::commands() {
    // clang-format off
    static constexpr auto kCommands = std::to_array<Command>({
        {"step", "s", "[N]", "Run one statement, or N", nullptr, Motion::step},
        {"next", "n", "[N]", "The same, going over a GO SUB", nullptr, Motion::next},
        {"finish", "f", "", "Run until this subroutine returns", nullptr, Motion::finish},
        {"until", "u", "[LINE[:STATEMENT]]", "Run to there, or out of this loop", nullptr, Motion::until},
        {"continue", "c", "[N]", "Run to the next stop; Ctrl-C pauses", nullptr, Motion::resume},
        {"back", "rs", "[N]", "Go back one statement, or N", nullptr, Motion::back},
        {"reverse-next", "rn", "[N]", "The same, going over a GO SUB", nullptr, Motion::reverseNext},
        {"reverse-finish", "rf", "", "Go back to this subroutine's GO SUB", nullptr, Motion::reverseFinish},
        {"reverse-continue", "rc", "[N]", "Go back to a breakpoint or watchpoint", nullptr, Motion::reverseResume},
        {"stepi", "si", "[N]", "Run one instruction of machine code, or N", nullptr, Motion::stepInstruction},
        {"nexti", "ni", "[N]", "The same, going over a CALL or an interrupt", nullptr, Motion::nextInstruction},
        {"reverse-stepi", "rsi", "[N]", "Go back one instruction, or N", nullptr, Motion::backInstruction},
        {"restart", "", "", "Go back to the start", &Prompt::restart},
        {"jump", "j", "LINE[:STATEMENT]", "Make that the next statement, running nothing", &Prompt::jump},
        {"reload", "", "", "Read the file again; keep the variables and screen", &Prompt::reload},
        {"who", "", "ROW COL [back]", "Name what last drew a cell, or go back to it", &Prompt::who},
        {"break", "b", "LINE[:STATEMENT]|*ADDRESS [hits N] [if CONDITION]", "Stop there, from the Nth hit on", &Prompt::addBreak},
        {"log", "", "LINE[:STATEMENT]|*ADDRESS \"TEXT\" [hits N] [if CONDITION]", "Show TEXT there, with each {expression} filled in", &Prompt::addLog},
        {"watch", "w", "TARGET [hits N] [if CONDITION]", "Stop on a change to h, a(3), a(), SEED, 22528 or 22528,32", &Prompt::addWatch},
        {"breakpoints", "bl", "", "List breakpoints and watchpoints", &Prompt::listPoints},
        {"delete", "d", "[ID...]", "Delete those, or all of them", &Prompt::deletePoints},
        {"print", "p", "EXPRESSION", "Show a value, changing nothing", &Prompt::print},
        {"set", "", "TARGET=EXPRESSION", "Change h, a(3), PEEK 22528, SEED or %hl", &Prompt::set},
        {"let", "", "TARGET=EXPRESSION", "The same, and show the new value", &Prompt::let},
        {"poke", "", "ADDRESS,VALUE", "Change a byte", &Prompt::poke},
        {"vars", "v", "[NAME]", "Show the variables, arrays and loops", &Prompt::vars},
        {"sys", "", "[NAME]", "Show the system variables", &Prompt::sys},
        {"backtrace", "bt", "", "Show the GO SUBs that are waiting", &Prompt::backtrace},
        {"data", "", "", "Show what READ would take next", &Prompt::data},
        {"list", "l", "[LINE[-LINE]]", "List round here, round LINE, or a range", &Prompt::list},
        {"screen", "", "", "Show the screen", &Prompt::screen},
        {"screenshot", "", "FILE", "Save the screen as .png or .scr", &Prompt::screenshot},
        {"registers", "", "", "Show the Z80's registers; %hl names one", &Prompt::showRegisters},
        {"disassemble", "", "[ADDRESS[,COUNT]]", "Show machine code, round here or from there", &Prompt::showCode},
        {"memory", "", "ADDRESS[,LENGTH]", "Show bytes of memory", &Prompt::showMemory},
        {"trace", "", "[on|off]", "Show each statement as it runs", &Prompt::trace},
        {"keys", "", "TEXT", "Give the program keys; \\n is ENTER", &Prompt::keys},
        {"history", "", "", "Show the time and the size of the history", &Prompt::history},
        {"info", "i", "breakpoints|vars|...", "Another way to say those commands", &Prompt::info},
        {"help", "h", "[COMMAND]", "Show this list, or one command", &Prompt::help},
        {"quit", "q", "", "Leave the debugger", &Prompt::quit},
    });
    // clang-format on
    return kCommands;
}

std::vector<const Prompt::Command*> Prompt::meaningsOf(std::string_view word) {
    const std::string wanted = source::lowerCase(word.substr(word.starts_with(':') ? 1 : 0));
    std::vector<const Command*> meanings;
    if (wanted.empty()) return meanings;
    for (const Command& command : commands()) {
        if (command.name == wanted || command.alias == wanted) return {&command};
        // "scr" is screen, and screenshot must be spelled out further.
        const auto isStem = [&](const Command* other) { return command.name.starts_with(other->name); };
        if (command.name.starts_with(wanted) && std::ranges::none_of(meanings, isStem))
            meanings.push_back(&command);
    }
    return meanings;
}

bool Prompt::isCommand(std::string_view line) { return !meaningsOf(takeWord(line)).empty(); }

const Prompt::Command& Prompt::find(std::string_view word) {
    const std::vector<const Command*> meanings = meaningsOf(word);
    if (meanings.size() == 1) return *meanings[0];
    if (meanings.empty())
        throw UserError(fmt::format("there is no command \"{}\" (\"help\" lists them)", screen::safeText(word)));
    std::vector<std::string_view> names(meanings.size());
    std::ranges::transform(meanings, names.begin(), &Command::name);
    throw UserError(fmt::format("\"{}\" could be {}", word, fmt::join(names, " or ")));
}

void Prompt::help(std::string_view arguments) {
    constexpr std::size_t kColumn = 27;
    const Command* wanted = arguments.empty() ? nullptr : &find(arguments);
    for (const Command& command : commands()) {
        if (wanted && wanted != &command) continue;
        std::string usage = fmt::format("{:<4}{} {}", command.alias, command.name, command.arguments);
        if (usage.size() > kColumn) usage += '\n' + std::string(kColumn, ' ');
        host_.say(fmt::format("{:<{}} {}\n", usage, kColumn, command.help));
    }
    if (wanted) return;
    host_.say(host_.isEditor()
                  ? "An expression gives its value. A colon, as in :keys TEXT, tells a command from a variable.\n"
                  : "A command can be cut short. At a terminal, Tab completes and Enter moves again.\n");
}

std::vector<std::string> Prompt::completions(std::string_view before, std::string_view word) const {
    const std::string first = source::lowerCase(takeWord(before));
    std::vector<std::string> names;
    if (first.empty() || first == ":" || first == "help" || first == "info") {
        for (const Command& command : commands()) names.emplace_back(command.name);
    } else {
        for (const Shown& shown : first == "sys" ? systemVariablesOf(machine()) : variablesOf(machine()))
            names.push_back(shown.name.substr(0, shown.name.find('(')));
    }
    std::erase_if(names, [&](const std::string& name) {
        return !source::lowerCase(name).starts_with(source::lowerCase(word));
    });
    return names;
}

}  // namespace inkey::debug
