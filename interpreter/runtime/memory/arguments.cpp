#include "interpreter/runtime/memory/arguments.hpp"

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

/// Gives where it is put, which is nowhere if there is no room.
int copyToWorkspace(Machine& machine, const std::string& text) {
    Memory& memory = machine.memory;
    const int address = memory.word(sys::kStkbot);
    const int end = address + static_cast<int>(text.size());
    if (end >= errorSlot(machine)) return 0;
    memory.write(address, text);
    memory.setWord(sys::kStkbot, end);
    memory.setWord(sys::kStkend, end);
    return address;
}

void setString(Memory& memory, int address, int start, const std::string& text) {
    memory.setByte(address, 0);
    memory.setWord(address + 1, start);
    memory.setWord(address + 3, static_cast<int>(text.size()));
}

void setArgument(Machine& machine, int address, const Evaluation::Parameter& parameter) {
    const auto* text = std::get_if<std::string>(&parameter.value);
    if (!text) return setNumber(machine.memory, address, std::get<Number>(parameter.value));
    const int start =
        parameter.origin ? addressOfValue(machine, *parameter.origin) : copyToWorkspace(machine, *text);
    setString(machine.memory, address, start, *text);
}

}  // namespace

Number numberAt(const Memory& memory, int address) {
    number::FiveBytes bytes;
    for (std::uint8_t& byte : bytes) byte = memory.byte(address++);
    return Number::fromBytes(bytes);
}

void setNumber(Memory& memory, int address, Number value) {
    for (const std::uint8_t byte : value.toBytes()) memory.setByte(address++, byte);
}

Number takeStacked(Memory& memory) {
    memory.setWord(sys::kStkend, memory.word(sys::kStkend) - kStackedBytes);
    return numberAt(memory, memory.word(sys::kStkend));
}

// The editor leaves room for a hidden number after each parameter.
int layOutArguments(Machine& machine) {
    if (machine.evaluation.calls.empty() || !fitsInMemory(machine) || machine.map.programHasChanged)
        return machine.memory.word(sys::kDefadd);
    const Evaluation::Call& call = machine.evaluation.calls.back();
    const Index step = call.function->step;
    const std::string& text = textOfLine(*machine.code, step);
    const std::size_t first = text.find_first_not_of(' ', text.find('(', (*machine.code)[step].span.begin) + 1);
    std::size_t offset = first;
    for (const Evaluation::Parameter& parameter : machine.evaluation.definitions[call.definition].parameters) {
        offset = text.find_first_of(std::string{syntax::control::kNumber, ')'}, offset);
        if (offset == std::string::npos || text[offset] == ')') break;
        setArgument(machine, addressInLine(machine, step, offset + 1), parameter);
        offset += syntax::kHiddenNumberSize;
    }
    return addressInLine(machine, step, first);
}

void stackValues(Machine& machine, const std::vector<std::size_t>& numbers) {
    Memory& memory = machine.memory;
    const Evaluation::Frame& frame = machine.evaluation.frames.back();
    const std::vector<Value>& values = frame.values;
    // The workspace lies below the stack, so it is filled first.
    std::vector<int> starts;
    for (const std::size_t number : numbers) {
        const auto* text = std::get_if<std::string>(&values[number]);
        if (frame.origins.contains(number))
            starts.push_back(addressOfValue(machine, frame.origins.at(number)));
        else
            starts.push_back(text ? copyToWorkspace(machine, *text) : 0);
    }
    int address = memory.word(sys::kStkbot);
    for (std::size_t at = 0; at < numbers.size(); ++at, address += kStackedBytes) {
        if (const auto* text = std::get_if<std::string>(&values[numbers[at]]))
            setString(memory, address, starts[at], *text);
        else
            setNumber(memory, address, std::get<Number>(values[numbers[at]]));
    }
    memory.setWord(sys::kStkend, address);
}

void readBackValues(Machine& machine, const std::vector<std::size_t>& numbers) {
    const Memory& memory = machine.memory;
    int address = memory.word(sys::kStkbot);
    for (const std::size_t number : numbers) {
        Value& value = machine.evaluation.frames.back().values[number];
        if (std::holds_alternative<Number>(value))
            value = numberAt(memory, address);
        else if (memory.word(address + 1) != 0)
            value = memory.read(memory.word(address + 1), memory.word(address + 3));
        address += kStackedBytes;
    }
}

}  // namespace inkey::runtime
