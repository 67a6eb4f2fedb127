#include "interpreter/live/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <vector>

#include "interpreter/convert/renumber.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/io/tape_deck.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::live {
namespace {

using syntax::Dialect;
using Obeyed = std::optional<Reply>;
using Numbers = std::vector<std::optional<int>>;

constexpr int kUsualStep = 10;

/// Exactly `count` numbers, where any may be left out. Nothing if the text is anything else.
std::optional<Numbers> numbersIn(std::string_view text, char separator, std::size_t count) {
    Numbers numbers;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        const std::string_view digits = syntax::trimBlanks(text.substr(at, end - at));
        if (!numbers.emplace_back(syntax::wholeNumber<std::uint16_t>(digits)) && !digits.empty()) return {};
        at = end + 1;
    }
    if (numbers.size() > count) return {};
    numbers.resize(count);
    return numbers;
}

struct LineRange {
    int first = 0;
    int last = 0;

    bool holds(const syntax::Line& line) const { return line.number >= first && line.number <= last; }
};

/// 10, 10-90, 10- or -90. No text at all is every line.
std::optional<LineRange> rangeIn(std::string_view text) {
    const std::optional<Numbers> ends = numbersIn(text, '-', 2);
    if (!ends) return {};
    const std::optional<int> last = (*ends)[text.find('-') == std::string_view::npos ? 0 : 1];
    const LineRange range{(*ends)[0].value_or(0), last.value_or(std::numeric_limits<int>::max())};
    return range.first <= range.last ? std::optional(range) : std::nullopt;
}

/// As in GW-BASIC, the closing quote may be left out, and ,A may ask for the text that is written anyway.
std::optional<std::string_view> nameIn(std::string_view text) {
    if (!text.starts_with('"')) return {};
    const std::size_t end = std::min(text.find('"', 1), text.size());
    std::string rest = syntax::lowerCase(text.substr(std::min(end + 1, text.size())));
    std::erase(rest, ' ');
    if (end == 1 || !(rest.empty() || rest == ",a")) return {};
    return text.substr(1, end - 1);
}

bool isTextName(std::string_view name) { return tape::formatOf(name).id == tape::Format::bas; }

bool isSinclair(Workspace& workspace) { return workspace.dialect() == Dialect::sinclair; }

[[noreturn]] void refuse(const std::string& cause) { throw std::runtime_error(cause); }

std::string placed(const source::Diagnostic& diagnostic) {
    return driver::located(diagnostic.file, diagnostic.line, diagnostic.message);
}

tape::LoadedProgram programOf(std::optional<source::Loaded> loaded, std::string_view name) {
    if (!loaded) refuse(fmt::format("there is no file {}{}", typedAsUtf8(name), isTextName(name) ? "" : ".bas"));
    for (const source::Diagnostic& diagnostic : loaded->diagnostics)
        if (diagnostic.severity == source::Severity::error) refuse(placed(diagnostic));
    return std::move(loaded->program);
}

Reply sizeOfProgram(Workspace& workspace) {
    const syntax::Program& program = workspace.draft().program();
    return {.message =
                fmt::format("{} of {}.", syntax::counted(program.lines.size(), "line"), titleOf(program.dialect))};
}

Obeyed list(Workspace& workspace, std::string_view text) {
    const std::optional<LineRange> range = rangeIn(text);
    if (!range || (isSinclair(workspace) && text.find('-') == std::string_view::npos)) return {};
    const Draft& draft = workspace.draft();
    Reply reply;
    for (const syntax::Line& line : draft.program().lines)
        if (range->holds(line))
            reply.page += fmt::format("{} {}\n", line.number, typedAsUtf8(draft.typedText(line)));
    if (reply.page.empty()) reply.message = text.empty() ? "There are no lines." : "There are no such lines.";
    return reply;
}

Obeyed edit(Workspace& workspace, std::string_view text) {
    const std::optional<int> number = syntax::wholeNumber<int>(text);
    if (!number) return {};
    if (workspace.draft().find(*number) == nullptr) refuse(fmt::format("there is no line {}", *number));
    return Reply{.lineToEdit = number};
}

Obeyed deleteLines(Workspace& workspace, std::string_view text) {
    const std::optional<LineRange> range = rangeIn(text);
    if (!range || !std::ranges::any_of(text, syntax::isDigit)) return {};
    syntax::Program program = workspace.draft().program();
    const std::size_t count =
        std::erase_if(program.lines, [&](const syntax::Line& line) { return range->holds(line); });
    if (count == 0) refuse("there are no such lines");
    // This is no edit, so lines that one slip has taken are left in the recovery file.
    runtime::replaceProgram(workspace.machine(), program, {});
    return Reply{.message = fmt::format("Deleted {}.", syntax::counted(count, "line"))};
}

Obeyed numberLines(Workspace& workspace, std::string_view text) {
    const std::optional<Numbers> numbers = numbersIn(text, ',', 2);
    if (!numbers || (*numbers)[1] == 0) return {};
    const std::vector<syntax::Line>& lines = workspace.draft().program().lines;
    const int step = (*numbers)[1].value_or(kUsualStep);
    const int afterLast = ((lines.empty() ? 0 : lines.back().number) / step + 1) * step;
    return Reply{.message = "A number alone, or Esc, ends it.",
                 .lineToEdit = (*numbers)[0].value_or(afterLast),
                 .autoStep = step};
}

Obeyed renumber(Workspace& workspace, std::string_view text) {
    const std::optional<Numbers> numbers = numbersIn(text, ',', 3);
    if (!numbers) return {};
    source::Loaded loaded{{workspace.draft().program()}};
    convert::renumber(loaded, {.first = (*numbers)[0].value_or(kUsualStep),
                               .step = (*numbers)[2].value_or(kUsualStep),
                               .from = (*numbers)[1].value_or(0)});
    // There is no undoing it, so a doubt is reason enough.
    if (!loaded.diagnostics.empty()) refuse("nothing is renumbered: " + loaded.diagnostics[0].message);
    workspace.rewrite(loaded.program.program);
    return Reply{.message = "Renumbered."};
}

Obeyed continueRun(Workspace& workspace, std::string_view text) {
    if (!text.empty() || isSinclair(workspace)) return {};
    runtime::Machine& machine = workspace.machine();
    const runtime::Place place{machine.memory.word(runtime::sys::kOldppc),
                               machine.memory.byte(runtime::sys::kOspcc)};
    if (place.statement == 0) refuse("no run has been stopped: RUN starts one");
    if (machine.code->find(place) == machine.code->lost())
        refuse(fmt::format("the run stopped in line {}, at a statement that has gone", place.line));
    runtime::startCommand(machine, {});
    machine.next = machine.code->find(place);
    return Reply{};
}

Obeyed save(Workspace& workspace, std::string_view text) {
    const std::optional<std::string_view> name = nameIn(text);
    if (!name || (isSinclair(workspace) && (!isTextName(*name) || !workspace.hasFiles()))) return {};
    const std::string file = fmt::format("{}{}", *name, isTextName(*name) ? "" : ".bas");
    workspace.save(file);
    return Reply{.message = fmt::format("Saved {}.", typedAsUtf8(file))};
}

Obeyed load(Workspace& workspace, std::string_view text) {
    const std::optional<std::string_view> name = nameIn(text);
    if (!name || (isSinclair(workspace) && !workspace.hasFiles())) return {};
    std::optional<source::Loaded> loaded = workspace.files().load(*name, {});
    // BASIC's own LOAD looks further, but reads no other dialect and only ten characters of a name.
    const bool needsPrompt = loaded && (loaded->program.program.dialect != Dialect::sinclair || isTextName(*name));
    if (isSinclair(workspace) && !needsPrompt) return {};
    const std::string doubt = loaded && !loaded->diagnostics.empty() ? '\n' + placed(loaded->diagnostics[0]) : "";
    workspace.load(programOf(std::move(loaded), *name));
    return Reply{.message = sizeOfProgram(workspace).message + doubt};
}

Obeyed loadAndRun(Workspace& workspace, std::string_view text) {
    const std::optional<std::string_view> name = nameIn(text);
    if (!name) return {};
    workspace.load(programOf(workspace.files().load(*name, {}), *name));
    const std::string run = workspace.draft().read("RUN");
    if (workspace.machine().report) runtime::startCommand(workspace.machine(), run);
    return Reply{};
}

Obeyed merge(Workspace& workspace, std::string_view text) {
    const std::optional<std::string_view> name = nameIn(text);
    if (!name || isSinclair(workspace)) return {};
    const std::optional<source::Loaded> loaded = workspace.files().load(*name, Dialect::microsoft);
    const syntax::Program more = programOf(loaded, *name).program;
    if (more.dialect != Dialect::microsoft) refuse("a tape holds Sinclair BASIC, and this program is not");
    // Unlike LOAD, this could not be put right by typing the line again.
    for (const source::Diagnostic& diagnostic : loaded->diagnostics)
        if (diagnostic.isDeferredError) refuse(placed(diagnostic));
    runtime::mergeProgram(workspace.machine(), more, {});
    return sizeOfProgram(workspace);
}

Obeyed startAfresh(Workspace& workspace, std::string_view text) {
    if (!text.empty() || isSinclair(workspace)) return {};
    workspace.load({{Dialect::microsoft}});
    return sizeOfProgram(workspace);
}

template <Dialect dialect>
Obeyed changeDialect(Workspace& workspace, std::string_view text) {
    if (!text.empty()) return {};
    if (workspace.dialect() != dialect) workspace.rewrite(workspace.draft().inDialect(dialect).program());
    return Reply{.message = fmt::format("This is {}.", titleOf(dialect))};
}

Obeyed quit(Workspace& workspace, std::string_view text) {
    if (!text.empty()) return {};
    return workspace.hasFiles() ? Reply{.quits = true} : Reply{.message = "Close the page to leave."};
}

Obeyed help(Workspace& workspace, std::string_view /*text*/);

struct Command {
    std::string_view word;
    /// Is given what follows the word. It gives nothing if that is not its form, or if BASIC has the command.
    Obeyed (*obey)(Workspace& workspace, std::string_view text);
    std::string_view example = {};
    std::string_view purpose = {};  ///< Empty for another word for the same.
};

constexpr auto kCommands = std::to_array<Command>({
    {"LIST", list, "10-90", "Shows lines"},
    {"EDIT", edit, "10", "Changes a line"},
    {"DELETE", deleteLines, "10-90", "Removes lines"},
    {"AUTO", numberLines, "100,10", "Numbers new lines"},
    {"RENUM", renumber, "100,1,10", "Renumbers from 1"},
    {"RUN", loadAndRun, "", "Runs; Esc stops"},
    {"CONT", continueRun, "", "Goes on after Esc"},
    {"CONTINUE", continueRun},
    {"SAVE", save, "\"a.bas\"", "Saves the lines"},
    {"LOAD", load, "\"a.bas\"", "Gets them back"},
    {"MERGE", merge, "\"a.bas\"", "Adds them"},
    {"NEW", startAfresh, "", "Starts afresh"},
    {"MICROSOFT", changeDialect<Dialect::microsoft>, "", "US books' BASIC"},
    {"SINCLAIR", changeDialect<Dialect::sinclair>, "", "A Spectrum's"},
    {"QUIT", quit, "", "Leaves inkey"},
    {"EXIT", quit},
    {"SYSTEM", quit},
    {"HELP", help},
});

std::string exampleOf(const Command& command) {
    return fmt::format("{}{}{}", command.word, command.example.empty() ? "" : " ", command.example);
}

Obeyed help(Workspace& workspace, std::string_view text) {
    if (!std::ranges::all_of(text, syntax::isLetter)) return {};
    Reply reply{.page =
                    fmt::format("This is {}.\nA line with a number is stored.\n\n", titleOf(workspace.dialect()))};
    for (const Command& command : kCommands)
        if (!command.purpose.empty()) reply.page += fmt::format("{:15}{}\n", exampleOf(command), command.purpose);
    if (workspace.hasFiles()) reply.page += "\nFor the games, QUIT and run:\n  inkey games\n";
    return reply;
}

const Command* commandOf(std::string_view typed) {
    const std::string word = syntax::lowerCase({typed.begin(), std::ranges::find_if_not(typed, syntax::isLetter)});
    const auto command =
        std::ranges::find(kCommands, word, [](const Command& each) { return syntax::lowerCase(each.word); });
    return command == kCommands.end() ? nullptr : &*command;
}

}  // namespace

std::optional<Reply> obeyCommand(Workspace& workspace, std::string_view typed) {
    const Command* command = commandOf(typed);
    if (command == nullptr) return {};
    return command->obey(workspace, syntax::trimBlanks(typed.substr(command->word.size())));
}

std::optional<std::string> usageOfCommand(std::string_view typed) {
    const Command* command = commandOf(typed);
    if (command == nullptr) return {};
    return "this command stands alone on its line, as in " + exampleOf(*command);
}

}  // namespace inkey::live
