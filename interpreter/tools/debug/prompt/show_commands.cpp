// The commands that show something.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"
#include "interpreter/tools/debug/prompt/prompt.hpp"
#include "interpreter/tools/debug/prompt/views.hpp"
#include "interpreter/tools/debug/system_names.hpp"
#include "interpreter/tools/debug/values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

constexpr std::size_t kLinesAround = 5;
constexpr std::size_t kMostFramesShown = 100;

/// The index of the first line with this number or a higher one.
std::size_t lineFrom(const runtime::Code& code, int number) { return code[code.jumpTo(number).to].line; }

/// A label may have dashes of its own, as in @the-start-@the-end.
std::size_t dashOfRange(std::string_view range) {
    const std::size_t sure = std::min(range.find(','), range.find("-@"));
    return sure == std::string_view::npos ? range.rfind('-') : sure;
}

}  // namespace

void Prompt::print(std::string_view arguments) {
    const runtime::Machine whole = reconciled(machine());
    const runtime::Variable* variable = findVariable(whole, arguments);
    if (variable && variable->isArray()) return host_.say(variableView(whole, *variable));
    host_.say(shownView({screen::safeText(arguments), debugger_.evaluate(arguments)}));
}

void Prompt::vars(std::string_view arguments) {
    const runtime::Machine whole = reconciled(machine());
    if (!arguments.empty()) {
        const runtime::Variable* variable = findVariable(whole, arguments);
        if (!variable) throw UserError("the program has no variable " + screen::safeText(arguments));
        return host_.say(variableView(whole, *variable));
    }
    if (whole.variables.order().empty()) host_.say("There are no variables.\n");
    for (const runtime::Slot slot : whole.variables.order())
        host_.say(variableView(whole, whole.variables[slot], kMostElementsShown));
}

void Prompt::sys(std::string_view arguments) {
    const std::optional<Field> wanted = systemVariable(arguments);
    if (!wanted && !arguments.empty())
        throw UserError("there is no system variable " + screen::safeText(arguments));
    for (const Shown& shown : systemVariablesOf(machine()))
        if (!wanted || wanted->name == shown.name)
            host_.say(shownView({shown.name, shown.value, "at " + shown.detail}));
}

void Prompt::backtrace(std::string_view /*arguments*/) {
    if (machine().machineCode.isRunning()) host_.say(fmt::format("   {} in machine code\n", machine().z80.pc));
    for (const runtime::Address caller : guessCallers(machine()))
        host_.say(fmt::format("   {} {}\n", caller, disassemble(machine().memory, caller).text));
    std::size_t level = 0;
    for (const Frame& frame : framesOf(machine(), 0, kMostFramesShown))
        host_.say(fmt::format("#{} {} in {}\n", level++, describe(frame.place), frame.name));
    if (const std::size_t total = machine().goSubs.size() + 1; total > level)
        host_.say(fmt::format("and {} more\n", total - level));
}

void Prompt::data(std::string_view /*arguments*/) { host_.say("DATA: " + describeDataPointer(machine()) + '\n'); }

void Prompt::list(std::string_view arguments) {
    const runtime::Code& code = *machine().code;
    const runtime::Index here = currentStep(machine());
    const bool isOneLabel = arguments.starts_with('@') && host_.lineOfLabel(arguments.substr(1));
    const std::size_t dash = isOneLabel ? std::string_view::npos : dashOfRange(arguments);
    const auto lineOf = [&](std::string_view word) { return placeNamed(syntax::trimBlanks(word)).line; };
    std::size_t first = arguments.empty() ? code[here].line : lineFrom(code, lineOf(arguments.substr(0, dash)));
    std::size_t end = std::min(first + kLinesAround + 1, code.program().lines.size());
    if (dash == std::string_view::npos)
        first -= std::min(first, kLinesAround);
    else
        end = lineFrom(code, lineOf(arguments.substr(dash + 1)) + 1);
    if (first >= end) throw UserError("there are no lines there");
    for (std::size_t line = first; line < end; ++line)
        host_.say(line == code[here].line ? markedLine(machine(), here, host_.width())
                                          : plainLine(machine(), line));
}

void Prompt::screen(std::string_view /*arguments*/) { host_.say(host_.screenOf(machine())); }

void Prompt::screenshot(std::string_view arguments) {
    const std::string file(unquoted(arguments));
    // So a slip cannot write over the program.
    if (!source::lowerCase(file).ends_with(".png") && !source::lowerCase(file).ends_with(".scr"))
        throw UserError("the file's name must end in .png or .scr, as in: screenshot title.png");
    host_.saveScreen(file, machine());
    host_.say(fmt::format("Saved {}\n", screen::safeText(file)));
}

void Prompt::who(std::string_view arguments) {
    std::string words(arguments);
    std::ranges::replace(words, ',', ' ');
    std::string_view rest = words;
    const int row = readWhole(takeWord(rest), "a row", 0, screen::kRows - 1);
    const int column = readWhole(takeWord(rest), "a column", 0, screen::kColumns - 1);
    const bool goesBack = source::lowerCase(rest) == "back";
    if (!goesBack) expectNoMore(rest);

    const runtime::DrawnBy drawn = machine().drawnBy[row * screen::kColumns + column];
    if (drawn.statementCount == 0) return host_.say("Nothing has drawn that cell.\n");
    const std::optional<runtime::Address> instruction =
        drawn.instruction == 0 ? std::nullopt : std::optional(drawn.instruction);
    const std::string age =
        instruction ? syntax::counted(machine().instructions - drawn.instructionCount + 1, "instruction")
                    : syntax::counted(machine().statements - drawn.statementCount + 1, "statement");
    if (goesBack) {
        host_.expectStopped();
        debugger_.goBackTo(drawn);
    }
    host_.say(fmt::format("Drawn by {}{}\n", describeAuthor(drawn.place, instruction),
                          host_.isEditor() ? "" : ", " + age + " ago"));
    if (goesBack) return showStop();
    if (instruction)
        return host_.say("  " + instructionView(machine().memory, disassemble(machine().memory, *instruction)));
    if (!host_.isEditor()) host_.say(markedLine(machine(), machine().code->find(drawn.place), host_.width()));
}

void Prompt::history(std::string_view /*arguments*/) {
    const std::uint64_t instructions = machine().instructions;
    host_.say(fmt::format(
        "{} statements{} and {:.2f} s of Spectrum time{}; the history holds {} KB of at most {}\n",
        machine().statements, instructions == 0 ? "" : ", " + syntax::counted(instructions, "instruction"),
        runtime::toSeconds(machine().clock.now), debugger_.isInThePast() ? ", in the past" : "",
        debugger_.historyBytes() / 1024, kHistoryBytes / 1024));
}

void Prompt::info(std::string_view arguments) {
    const std::string word = source::lowerCase(arguments);
    const auto isShortFor = [&](std::string_view name) { return !word.empty() && name.starts_with(word); };
    if (isShortFor("breakpoints") || isShortFor("watchpoints")) return listPoints({});
    if (isShortFor("vars") || isShortFor("variables") || isShortFor("locals")) return vars({});
    if (isShortFor("stack")) return backtrace({});
    if (isShortFor("data")) return data({});
    if (isShortFor("registers")) return showRegisters({});
    throw UserError("info takes breakpoints, watchpoints, vars, stack, data or registers");
}

}  // namespace inkey::debug
