#include "interpreter/tools/debug/views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

constexpr std::size_t kMostElementsShown = 400;

/// A listing has numbers in place of labels, so a line shows its label too.
std::string numbered(const Session& session, const syntax::Line& line, std::string_view text) {
    const std::string name = session.file().nameOfLine(session.code(), line.number);
    const bool isLabel = name.starts_with('@') && name.find('+') == std::string::npos;
    return fmt::format("{:>5} {}{}", line.number, isLabel ? name + ": " : "", text);
}

std::string whereItIs(const Session& session) {
    const Machine& machine = session.machine();
    std::string place = session.nameOf(session.code()[currentStep(machine)].place);
    if (const std::string row = session.file().includedRowOf(session.code(), currentStep(machine));
        !row.empty() && !place.starts_with(row + ':'))
        place += " (" + row + ')';
    if (!machine.machineCode.isRunning()) return place;
    const bool isInterrupt = machine.machineCode.call->kind == runtime::CodeCall::Kind::interrupt;
    return fmt::format("{}, {}in {} {}", symbolsOf(machine).describe(machine.z80.pc),
                       machine.z80.isHalted ? "after a HALT " : "",
                       isInterrupt ? "an interrupt of" : "machine code from", place);
}

std::string headline(const Stop& stop, const std::string& place) {
    switch (stop.reason) {
    case Reason::breakpoint: return fmt::format("Breakpoint {} at {}", fmt::join(stop.breakpoints, ", "), place);
    case Reason::paused: return "Paused at " + place;
    case Reason::error: return "Error " + driver::reportLine(*stop.report);
    case Reason::wantsKey: return fmt::format("Waiting for a key at {} (\"keys TEXT\" gives more)", place);
    case Reason::limit: return "The frame limit is reached at " + place;
    case Reason::ended: return "Ended with " + driver::reportLine(*stop.report);
    case Reason::startOfHistory: return "The history starts at " + place;
    default: return "At " + place;
    }
}

/// A row for each run of the last subscript, under a heading of its values.
std::string table(const runtime::Variable& array, std::size_t mostElements) {
    const Shape shape = shapeOf(array);
    const std::size_t count = std::min(shape.count(), mostElements);
    std::vector<Shown> cells;
    for (std::size_t index = 0; index < count; ++index) cells.push_back(showElement(array, index));
    std::string text;
    if (array.isString()) {
        for (const Shown& cell : cells) text += "  " + shownView(cell);
        return text;
    }
    constexpr std::size_t kListColumns = 10;
    const bool isList = shape.sizes.size() == 1;
    const std::size_t columns =
        std::min(count, isList ? kListColumns : static_cast<std::size_t>(shape.sizes.back()));
    const std::size_t labelWidth = shape.subscripts(count - 1).size() + 2;
    std::size_t width = std::to_string(columns).size();
    for (const Shown& cell : cells) width = std::max(width, cell.value.size());

    if (!isList) {
        text += std::string(labelWidth + 1, ' ');
        for (std::size_t column = 0; column < columns; ++column)
            text += fmt::format(" {:>{}}", column + shape.firstSubscript, width);
        text += '\n';
    }
    for (std::size_t first = 0; first < count; first += columns) {
        const std::string label = shape.subscripts(first);
        text += fmt::format("{:>{}}:", label.substr(0, label.rfind(',')), labelWidth);
        for (std::size_t index = first; index < std::min(first + columns, count); ++index)
            text += fmt::format(" {:>{}}", cells[index].value, width);
        text += '\n';
    }
    return text;
}

std::string variableView(const runtime::Variables& variables, const runtime::Variable& variable,
                         std::size_t mostElements) {
    const Shown shown = show(variables, variable);
    if (shown.elements == 0) return shownView(shown);
    std::string text = shown.value + '\n' + table(variable, mostElements);
    if (shown.elements > mostElements)
        text += fmt::format("  and {} more, which \"vars {}\" shows\n", shown.elements - mostElements, shown.name);
    return text;
}

}  // namespace

std::string plainLine(const Session& session, std::size_t line) {
    const syntax::Program& program = session.code().program();
    return numbered(session, program.lines[line],
                    syntax::listLine(program.lines[line].text, program.dialect).text) +
           '\n';
}

std::string markedLine(const Session& session, runtime::Index step) {
    const runtime::Code& code = session.code();
    const std::size_t width = session.host().width();
    if (step >= code.end()) return {};
    const syntax::Line& line = code.program().lines[code[step].line];
    const syntax::Listing listing = syntax::listLine(line.text, code.program().dialect);
    const syntax::Span span = shownPlace(listing, code[step].span);
    const std::string text = numbered(session, line, listing.text);
    const std::string marks = std::string(text.size() - listing.text.size() + span.begin, ' ') +
                              std::string(std::max(span.end - span.begin, 1U), '^');
    std::string folded;
    for (std::size_t at = 0; at < std::max(text.size(), marks.size()); at += width) {
        if (at < text.size()) folded += text.substr(at, width) + '\n';
        if (at < marks.size() && marks.substr(at, width).ends_with('^')) folded += marks.substr(at, width) + '\n';
    }
    return folded;
}

std::string instructionView(const runtime::Memory& memory, const Instruction& instruction) {
    return fmt::format("{:5}  {:15}  {}{}\n", instruction.address, bytesOf(memory, instruction), instruction.text,
                       isTrapped(instruction.address) ? "  ; inkey may do this routine itself, in one step" : "");
}

std::string stopView(const Session& session) {
    const Machine& machine = session.machine();
    const Stop& stop = session.debugger().lastStop();
    std::string text;
    for (const Change& change : stop.changes)
        text +=
            fmt::format("Watchpoint {}: {} changes {} from {} to {}\n", change.id,
                        session.nameOf(change.by, change.instruction), change.name, change.before, change.after);
    text += headline(stop, whereItIs(session)) + (stop.note.empty() ? "" : ": " + stop.note) + '\n';
    if (machine.machineCode.isRunning())
        return text + "> " +
               instructionView(machine.memory, disassemble(machine.memory, machine.z80.pc, symbolsOf(machine)));
    return text + markedLine(session, currentStep(machine));
}

std::string stopDetails(const Session& session) {
    const Stop& stop = session.debugger().lastStop();
    std::string text = stop.note.empty() ? "" : stop.note + '\n';
    for (const Change& change : stop.changes)
        text += fmt::format("{} changes from {} to {} at {}\n", change.name, change.before, change.after,
                            session.nameOf(change.by, change.instruction));
    return text;
}

std::string shownView(const Shown& shown) {
    return fmt::format("{} = {}{}\n", shown.name, shown.value,
                       shown.detail.empty() ? "" : "  (" + shown.detail + ')');
}

std::string variablesView(const Machine& machine, std::string_view name) {
    const runtime::Variables variables = variablesOf(machine);
    if (!name.empty()) {
        const runtime::Variable* variable = findVariable(variables, name);
        if (!variable) throw UserError("the program has no variable " + screen::safeText(name));
        return variableView(variables, *variable, SIZE_MAX);
    }
    std::string text;
    for (const runtime::Slot slot : variables.order())
        text += variableView(variables, variables[slot], kMostElementsShown);
    return text.empty() ? "There are no variables.\n" : text;
}

std::string valueView(const Machine& machine, std::string_view expression) {
    const Shown shown = evaluate(machine, expression);
    return shown.elements == 0 ? shownView(shown) : variablesView(machine, expression);
}

std::string describeDataPointer(const Session& session) {
    const std::vector<runtime::DataItem>& data = session.code().data();
    const std::size_t next = session.machine().data.item;
    if (data.empty()) return "the program has no DATA";
    if (next >= data.size()) return "no DATA is left";
    const runtime::DataItem& item = data[next];
    std::size_t first = next;
    while (first > 0 && data[first - 1].step == item.step) --first;
    return fmt::format("item {} of {}: {}", next - first + 1, session.nameOf(session.code()[item.step].place),
                       session.file().textOf(session.code(), item.step, item.span));
}

}  // namespace inkey::debug
