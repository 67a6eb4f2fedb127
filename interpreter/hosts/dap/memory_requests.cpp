#include "interpreter/hosts/dap/memory_requests.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/hosts/dap/inspector.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/machine_code/disassembler.hpp"
#include "screen/display/base64.hpp"

namespace inkey::dap {
namespace {

constexpr std::int64_t kEnd = runtime::Memory::kSize;

bool isInMemory(std::int64_t address) { return address >= 0 && address < kEnd; }

class Rows {
public:
    explicit Rows(const runtime::Machine& machine)
        : memory_(debug::memoryOf(machine)), symbols_(symbolsOf(machine)) {}

    int lengthAt(std::int64_t address) const { return isInMemory(address) ? instructionAt(address).length : 1; }

    /// The protocol wants as many rows as were asked for, so each byte outside memory has one.
    Json at(std::int64_t address) const {
        if (isInMemory(address)) return rowOf(instructionAt(address));
        return {{"address", std::to_string(address)}, {"instruction", ""}, {"presentationHint", "invalid"}};
    }

    /// At least `count` of them, the nearest first.
    std::vector<Json> before(std::int64_t address, int count) const {
        std::vector<Json> rows;
        while (std::ssize(rows) < count) {
            if (address == 0 || !isInMemory(address)) {
                rows.push_back(at(--address));
                continue;
            }
            const auto code =
                debug::disassembleBefore(memory_, static_cast<runtime::Address>(address), count, symbols_);
            for (auto each = code.rbegin(); each != code.rend(); ++each) rows.push_back(rowOf(*each));
            address = code.front().address;
        }
        return rows;
    }

private:
    debug::Instruction instructionAt(std::int64_t address) const {
        return debug::disassemble(memory_, static_cast<runtime::Address>(address), symbols_);
    }

    Json rowOf(const debug::Instruction& instruction) const {
        Json row = {{"address", std::to_string(instruction.address)},
                    {"instruction", instruction.text},
                    {"instructionBytes", debug::bytesOf(memory_, instruction)}};
        if (!instruction.label.empty()) row["symbol"] = instruction.label;
        return row;
    }

    runtime::Memory memory_;
    const tape::Symbols& symbols_;
};

}  // namespace

std::int64_t readReference(const Arguments& arguments, const std::string& name) {
    const std::string text = arguments.text(name);
    const std::optional<int> address =
        text.starts_with("0x") ? syntax::wholeNumber<int>(text.substr(2), 16) : syntax::wholeNumber<int>(text);
    if (!address) throw UserError(fmt::format("\"{}\" must be an address, such as 32768 or 0x8000", name));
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
    const Rows code(machine);
    const std::int64_t origin = readReference(arguments, "memoryReference");
    const int first = std::clamp<int>(arguments.signedNumber("instructionOffset", 0), -kEnd, kEnd);
    const int end = first + arguments.number("instructionCount", {}, kMostRows);
    const std::vector<Json> before = code.before(origin, std::max(-first, 0));

    Json rows = Json::array();
    for (int row = first; row < std::min(end, 0); ++row) rows.push_back(before[-row - 1]);
    for (std::int64_t row = 0, address = origin; row < end; ++row) {
        if (row >= first) rows.push_back(code.at(address));
        address += code.lengthAt(address);
    }
    return {{"instructions", rows}};
}

}  // namespace inkey::dap
