#include "interpreter/tools/debug/prompt/views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/machine_code/traps.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/tools/debug/values.hpp"

namespace inkey::debug {
namespace {

using runtime::Machine;

std::string numbered(const syntax::Line& line, std::string_view text) {
    return fmt::format("{:>5} {}", line.number, text);
}

std::string whereItIs(const Machine& machine) {
    std::string place = describe((*machine.code)[currentStep(machine)].place);
    if (!machine.machineCode.isRunning()) return place;
    const bool isInterrupt = machine.machineCode.call->kind == runtime::CodeCall::Kind::interrupt;
    return fmt::format("{}, {}in {} {}", machine.z80.pc, machine.z80.isHalted ? "after a HALT " : "",
                       isInterrupt ? "an interrupt of" : "machine code from", place);
}

std::string headline(const Machine& machine, const Stop& stop) {
    const std::string place = whereItIs(machine);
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

}  // namespace

std::string plainLine(const Machine& machine, std::size_t line) {
    const syntax::Program& program = machine.code->program();
    return numbered(program.lines[line], syntax::listLine(program.lines[line].text, program.dialect).text) + '\n';
}

std::string markedLine(const Machine& machine, runtime::Index step, std::size_t width) {
    const runtime::Code& code = *machine.code;
    if (step >= code.end()) return {};
    const syntax::Line& line = code.program().lines[code[step].line];
    const syntax::Listing listing = syntax::listLine(line.text, code.program().dialect);
    const syntax::Span span = shownPlace(listing, code[step].span);
    const std::string text = numbered(line, listing.text);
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
    const bool isTakenOver =
        instruction.address < runtime::kDisplayAddress && runtime::trapAddresses()[instruction.address];
    return fmt::format("{:5}  {:15}  {}{}\n", instruction.address,
                       fmt::format("{}", fmt::join(bytesOf(memory, instruction), " ")), instruction.text,
                       isTakenOver ? "  ; inkey may do this routine itself, in one step" : "");
}

std::string stopView(const Machine& machine, const Stop& stop, std::size_t width) {
    std::string text;
    for (const Change& change : stop.changes)
        text +=
            fmt::format("Watchpoint {}: {} changes {} from {} to {}\n", change.id,
                        describeAuthor(change.by, change.instruction), change.name, change.before, change.after);
    text += headline(machine, stop) + (stop.note.empty() ? "" : ": " + stop.note) + '\n';
    if (machine.machineCode.isRunning())
        return text + "> " + instructionView(machine.memory, disassemble(machine.memory, machine.z80.pc));
    return text + markedLine(machine, currentStep(machine), width);
}

std::string shownView(const Shown& shown) {
    return fmt::format("{} = {}{}\n", shown.name, shown.value,
                       shown.detail.empty() ? "" : "  (" + shown.detail + ')');
}

std::string variableView(const Machine& machine, const runtime::Variable& variable, std::size_t mostElements) {
    const Shown shown = show(machine.variables, variable);
    if (shown.elements == 0) return shownView(shown);
    std::string text = shown.value + '\n' + table(variable, mostElements);
    if (shown.elements > mostElements)
        text += fmt::format("  and {} more, which \"vars {}\" shows\n", shown.elements - mostElements, shown.name);
    return text;
}

}  // namespace inkey::debug
