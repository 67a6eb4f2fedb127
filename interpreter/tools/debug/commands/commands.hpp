// The debugger's commands. Each is a function and a row of a table, side by side in the file of its topic.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/views.hpp"

namespace inkey::debug {

struct Command {
    std::string_view name;
    std::string_view alias;
    std::string_view arguments;
    std::string_view help;
    void (*obey)(Session& session, std::string_view arguments) = nullptr;
    bool repeats = false;  ///< Enter does it again.
};

std::span<const Command> movingCommands();
std::span<const Command> changingCommands();
std::span<const Command> breakpointCommands();
std::span<const Command> showingCommands();
std::span<const Command> machineCodeCommands();

/// Whether a line starts with a command's name, or a short form of it.
bool isCommand(std::string_view line);
/// Throws UserError unless the word can mean just one.
const Command& findCommand(std::string_view word);

constexpr std::string_view kWordBreaks = " ,:;()+*/=<>{";
/// What could stand for `word` when `before` is the line up to it.
std::vector<std::string> completions(const Session& session, std::string_view before, std::string_view word);

}  // namespace inkey::debug
