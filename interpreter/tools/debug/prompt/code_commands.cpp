// The commands that look at machine code and memory.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/tools/debug/arguments.hpp"
#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/prompt/prompt.hpp"
#include "interpreter/tools/debug/prompt/views.hpp"
#include "interpreter/tools/debug/typed_values.hpp"

namespace inkey::debug {
namespace {

using runtime::Address;

constexpr int kInstructionsBefore = 3;
constexpr int kInstructionsShown = 12;
constexpr int kBytesShown = 64;
constexpr int kBytesInRow = 8;

/// A row of a memory dump: the numbers that PEEK gives, and the characters among them.
std::string dumpRow(const runtime::Memory& memory, int address, int count) {
    std::string numbers;
    std::string characters;
    for (int at = address; at < address + count; ++at) {
        const int byte = memory.byte(at);
        numbers += fmt::format("{:4}", byte);
        characters += byte >= ' ' && byte < 127 ? static_cast<char>(byte) : '.';
    }
    return fmt::format("{:5} {:{}}  {}\n", address, numbers, 4 * kBytesInRow, characters);
}

}  // namespace

void Prompt::showRegisters(std::string_view /*arguments*/) {
    const spectrum::z80::Registers& values = machine().z80;
    std::string text;
    int column = 0;
    for (const Register& known : registers()) {
        const int value = known.read(values);
        text += fmt::format("{:<3} {:5} {:<5}", known.name, value,
                            fmt::format("${:0{}X}", value, known.highest > 0xFF ? 4 : 2));
        if (++column % 4 == 0) text.erase(text.find_last_not_of(' ') + 1);
        text += column % 4 == 0 ? "\n" : "   ";
    }
    host_.say(fmt::format("{}{}; {}\n", text, describeFlags(values), describeInterrupts(values)));
    if (!machine().machineCode.isRunning())
        host_.say("BASIC is running, so these are as machine code last left them.\n");
}

void Prompt::showCode(std::string_view arguments) {
    const runtime::Machine whole = reconciled(machine());
    const auto [start, length] = splitAtComma(arguments);
    if (start.empty() && !whole.machineCode.isRunning())
        throw UserError("no machine code is running, so give an address, as in: disassemble 32768");
    const Address first = start.empty() ? whole.z80.pc : addressOf(whole, start);
    const int count = length.empty() ? kInstructionsShown : readWhole(length, "a count", 1, runtime::Memory::kSize);

    std::vector<Instruction> shown =
        disassembleBefore(whole.memory, first, start.empty() ? kInstructionsBefore : 0);
    for (int at = first; std::ssize(shown) < count && at < runtime::Memory::kSize; at += shown.back().length)
        shown.push_back(disassemble(whole.memory, static_cast<Address>(at)));
    for (const Instruction& instruction : shown) {
        const bool isNext = whole.machineCode.isRunning() && instruction.address == whole.z80.pc;
        host_.say((isNext ? "> " : "  ") + instructionView(whole.memory, instruction));
    }
}

void Prompt::showMemory(std::string_view arguments) {
    if (arguments.empty()) throw UserError("the address is missing, as in: memory 23755,16");
    const runtime::Machine whole = reconciled(machine());
    const auto [start, length] = splitAtComma(arguments);
    const int first = addressOf(whole, start);
    const int count = length.empty() ? kBytesShown : readWhole(length, "a length", 1, runtime::Memory::kSize);
    const int end = std::min(first + count, +runtime::Memory::kSize);
    for (int address = first; address < end; address += kBytesInRow)
        host_.say(dumpRow(whole.memory, address, std::min(kBytesInRow, end - address)));
}

}  // namespace inkey::debug
