#include "interpreter/tools/debug/inspect.hpp"

#include <fmt/format.h>

#include "interpreter/runtime/code.hpp"
#include "interpreter/tools/debug/system_names.hpp"
#include "interpreter/tools/debug/values.hpp"

namespace inkey::debug {

using runtime::Code;
using runtime::Index;
using runtime::Machine;

syntax::Span shownPlace(const syntax::Listing& listing, syntax::Span bytes) {
    syntax::Span span = listing.placeOf(bytes);
    while (span.begin < span.end && listing.text[span.begin] == ' ') ++span.begin;
    while (span.begin < span.end && listing.text[span.end - 1] == ' ') --span.end;
    return span;
}

std::string listedPart(const Machine& machine, Index step, syntax::Span bytes) {
    const Code& code = *machine.code;
    if (step >= code.end()) return {};
    const syntax::Listing listing =
        syntax::listLine(code.program().lines[code[step].line].text, code.program().dialect);
    const syntax::Span span = shownPlace(listing, bytes);
    return listing.text.substr(span.begin, span.end - span.begin);
}

Index currentStep(const Machine& machine) {
    const bool hasNext = !machine.suspension && !machine.report && !machine.machineCode.isRunning() &&
                         machine.next < machine.code->end();
    return hasNext ? machine.next : machine.current;
}

std::string describe(runtime::Place place) {
    return fmt::format("{}:{}", place.isDirect() ? 0 : place.line, place.statement);
}

std::string describeAuthor(runtime::Place place, std::optional<runtime::Address> instruction) {
    return instruction ? fmt::format("the instruction at {} (from {})", *instruction, describe(place))
                       : describe(place);
}

std::vector<Frame> framesOf(const Machine& machine, std::size_t first, std::size_t count) {
    const Code& code = *machine.code;
    const std::vector<Index>& callers = machine.goSubs;
    std::vector<Frame> frames;
    for (std::size_t level = first; level <= callers.size() && frames.size() < count; ++level) {
        const std::size_t outside = callers.size() - level;
        const Index step = level == 0 ? currentStep(machine) : callers[outside];

        const std::string name =
            outside == 0 ? "main" : listedPart(machine, callers[outside - 1], code[callers[outside - 1]].span);
        frames.push_back({step, code[step].place, name.empty() ? "GO SUB" : name});
    }
    return frames;
}

std::vector<Shown> variablesOf(const Machine& machine) {
    std::vector<Shown> variables;
    for (const runtime::Slot slot : machine.variables.order())
        variables.push_back(show(machine.variables, machine.variables[slot]));
    return variables;
}

std::vector<Shown> elementsOf(const Machine& machine, std::string_view array, std::size_t first,
                              std::size_t count) {
    const runtime::Variable* variable = findVariable(machine, array);
    const std::size_t total = variable ? show(*variable).elements : 0;
    std::vector<Shown> elements;
    for (std::size_t index = first; index < total && elements.size() < count; ++index)
        elements.push_back(showElement(*variable, index));
    return elements;
}

std::vector<Shown> systemVariablesOf(const Machine& machine) {
    std::vector<Shown> variables;
    for (const Field& field : systemVariables())
        variables.push_back(
            {std::string(field.name), std::to_string(field.read(machine.memory)), std::to_string(field.address)});
    return variables;
}

std::string describeDataPointer(const Machine& machine) {
    const Code& code = *machine.code;
    const std::vector<runtime::DataItem>& data = code.data();
    if (data.empty()) return "the program has no DATA";
    if (machine.data.item >= data.size()) return "no DATA is left";
    const runtime::DataItem& item = data[machine.data.item];
    std::size_t first = machine.data.item;
    while (first > 0 && data[first - 1].step == item.step) --first;
    return fmt::format("item {} of {}: {}", machine.data.item - first + 1, describe(code[item.step].place),
                       listedPart(machine, item.step, item.span));
}

}  // namespace inkey::debug
