#include "interpreter/runtime/memory/addresses.hpp"

#include <algorithm>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::runtime {
namespace {

int endOfItem(const Machine& machine, const DataItem& item) {
    return addressInLine(machine, item.step, item.span.end);
}

}  // namespace

// A run that no command started was started by RUN, which is one byte.
int workspaceAddress(const Machine& machine) {
    constexpr int kMarkers = 2;
    return commandAddress(machine) + std::max(static_cast<int>(machine.code->directLine().size()), 1) + kMarkers;
}

int addressOfVariable(const Machine& machine, Slot slot) {
    std::size_t before = 0;
    for (const Slot earlier : machine.variables.order()) {
        if (earlier == slot) break;
        before += machine.variables[earlier].bytes;
    }
    return variablesAddress(machine) + static_cast<int>(before);
}

int addressOfValue(const Machine& machine, const Location& location) {
    const Variable& variable = machine.variables[location.slot];
    const std::size_t header = variable.isArray()    ? kArrayHeader + 2 * variable.sizes.size()
                               : variable.isString() ? kStringHeader
                                                     : variable.name.size();
    const std::size_t offset = location.offset * (variable.isString() ? 1 : kNumberBytes);
    return addressOfVariable(machine, location.slot) + static_cast<int>(header + offset);
}

int addressInLine(const Machine& machine, Index step, std::size_t offset) {
    const Code& code = *machine.code;
    if (step >= code.end()) return commandAddress(machine) + static_cast<int>(offset);
    return static_cast<int>(machine.map.program + code.outline().offsetOfLine(code[step].line) + kLineHeader +
                            offset);
}

const std::string& textOfLine(const Code& code, Index step) {
    return step < code.end() ? code.program().lines[code[step].line].text : code.directLine();
}

std::optional<std::string_view> unreadText(const Machine& machine) {
    const std::size_t from = machine.evaluation.unreadFrom;
    if (from == 0) return std::nullopt;
    const std::size_t end = (*machine.code)[machine.current].span.end;
    return std::string_view(textOfLine(*machine.code, machine.current)).substr(0, end).substr(std::min(from, end));
}

std::optional<Index> stepFrom(const Machine& machine, int address) {
    const Code& code = *machine.code;
    if (address < machine.map.program || address >= variablesAddress(machine)) return std::nullopt;
    Index step = code.startOfLine(code.outline().lineAtOffset(address - machine.map.program));
    while (step < code.end() && addressInLine(machine, step, code[step].span.begin) < address) ++step;
    return step;
}

Index callerAt(const Machine& machine, int address) {
    return machine.code->stepToReturnTo({machine.memory.word(address), machine.memory.byte(address + 2)}) - 1;
}

int dataAddress(const Machine& machine) {
    const DataPointer& data = machine.data;
    if (data.isAtAddress()) return data.address;
    return data.item == 0 ? machine.map.program - 1 : endOfItem(machine, machine.code->data()[data.item - 1]);
}

void setDataAddress(Machine& machine, Address address) {
    const Code& code = *machine.code;
    const auto next = std::ranges::partition_point(
        code.data(), [&](const DataItem& item) { return endOfItem(machine, item) <= address; });
    const auto item = static_cast<std::size_t>(next - code.data().begin());
    machine.data = {item, code[stepFrom(machine, address).value_or(0)].scanCost, address, item};
}

}  // namespace inkey::runtime
