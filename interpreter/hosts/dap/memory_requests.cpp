#include "interpreter/hosts/dap/memory_requests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/hosts/dap/inspector.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/machine_code/disassembler.hpp"
#include "screen/display/base64.hpp"

namespace inkey::dap {
namespace {

constexpr std::int64_t kEnd = runtime::Memory::kSize;

bool isInMemory(std::int64_t address) { return address >= 0 && address < kEnd; }

/// The protocol wants as many rows as were asked for, even outside memory.
Json rowOf(const runtime::Memory& memory, std::int64_t address, const debug::Instruction* instruction) {
    Json row = {{"address", std::to_string(address)}, {"instruction", instruction ? instruction->text : ""}};
    if (instruction)
        row["instructionBytes"] = fmt::format("{}", fmt::join(debug::bytesOf(memory, *instruction), " "));
    if (!instruction) row["presentationHint"] = "invalid";
    return row;
}

}  // namespace

std::int64_t readReference(const Arguments& arguments, const std::string& name) {
    const std::string text = arguments.text(name);
    const std::optional<int> address =
        text.starts_with("0x") ? syntax::wholeNumber<int>(text.substr(2), 16) : syntax::wholeNumber<int>(text);
    if (!address) throw debug::UserError(fmt::format("\"{}\" must be an address, such as 32768 or 0x8000", name));
    return std::int64_t{*address} + arguments.signedNumber("offset", 0);
}

Json readMemory(const Arguments& arguments, const runtime::Machine& machine) {
    const std::int64_t first = readReference(arguments, "memoryReference");
    const std::int64_t count = arguments.number("count");
    const std::string address = std::to_string(first);
    if (!isInMemory(first))
        return {{"address", address}, {"unreadableBytes", first < 0 ? std::min(count, -first) : count}};
    const std::string bytes = debug::memoryOf(machine).read(static_cast<int>(first), std::min(count, kEnd - first));
    return {{"address", address}, {"data", screen::encodeBase64(bytes)}};
}

Json disassemble(const Arguments& arguments, const runtime::Machine& machine) {
    const runtime::Memory memory = debug::memoryOf(machine);
    const std::int64_t origin = std::clamp<std::int64_t>(readReference(arguments, "memoryReference"), 0, kEnd - 1);
    const int first = std::clamp<int>(arguments.signedNumber("instructionOffset", 0), -kEnd, kEnd);
    const int end = first + arguments.number("instructionCount", {}, kMostRows);

    Json rows = Json::array();
    const std::vector<debug::Instruction> before =
        debug::disassembleBefore(memory, static_cast<runtime::Address>(origin), std::max(-first, 0));
    for (int row = first; row < std::min(end, 0); ++row) {
        const std::int64_t index = std::ssize(before) + row;
        rows.push_back(index < 0 ? rowOf(memory, index, nullptr)
                                 : rowOf(memory, before[index].address, &before[index]));
    }
    for (std::int64_t row = 0, address = origin; row < end; ++row) {
        const debug::Instruction instruction = debug::disassemble(memory, static_cast<runtime::Address>(address));
        if (row >= first) rows.push_back(rowOf(memory, address, isInMemory(address) ? &instruction : nullptr));
        address += instruction.length;
    }
    return {{"instructions", rows}};
}

}  // namespace inkey::dap
