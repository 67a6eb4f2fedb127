#include "interpreter/tools/debug/machine_code/disassembler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "interpreter/assembler/instructions.hpp"

namespace inkey::debug {
namespace {

using runtime::Address;

constexpr int kLongestInstruction = 4;

class Reader {
public:
    Reader(const runtime::Memory& memory, Address address, const tape::Symbols& symbols)
        : memory_(memory), start_(address), symbols_(symbols) {}

    Instruction read() {
        std::string text = instruction();
        return {start_, length_, std::move(text), std::string(symbols_.labelAt(start_))};
    }

private:
    int peek(int ahead = 0) const { return memory_.byte(start_ + length_ + ahead); }
    int byte() { return memory_.byte(start_ + length_++); }
    int offset() { return static_cast<std::int8_t>(byte()); }
    bool isAtPrefix() const { return peek() == assembler::kIxPrefix || peek() == assembler::kIyPrefix; }

    std::string instruction() {
        assembler::Opcode opcode;
        if (isAtPrefix()) {
            opcode.prefix = byte();
            if (isAtPrefix() || peek() == assembler::kExtendedPage) return "NOP*";
        }
        if (peek() == assembler::kBitsPage || peek() == assembler::kExtendedPage) opcode.page = byte();
        const bool isOffsetFirst = opcode.prefix != 0 && opcode.page != 0;
        opcode.code = isOffsetFirst ? peek(1) : byte();
        std::string text;
        for (const char letter : formOf(opcode)) text += fieldOf(letter);
        if (isOffsetFirst) ++length_;
        return text;
    }

    std::string fieldOf(char letter) {
        switch (letter) {
        case 'n': return std::to_string(byte());
        case 'd': return fmt::format("{:+}", offset());
        case 'w': return nameOf(word());
        case 'e': return nameOf(target());
        default: return {letter};
        }
    }

    std::string nameOf(int address) const {
        const std::string_view label = symbols_.labelAt(address);
        return label.empty() ? std::to_string(address) : std::string(label);
    }

    int word() {
        const int low = byte();
        return low + 256 * byte();
    }

    Address target() {
        const int distance = offset();
        return static_cast<Address>(start_ + length_ + distance);
    }

    const runtime::Memory& memory_;
    Address start_;
    const tape::Symbols& symbols_;
    int length_ = 0;
};

}  // namespace

Instruction disassemble(const runtime::Memory& memory, Address address, const tape::Symbols& symbols) {
    return Reader(memory, address, symbols).read();
}

std::string bytesOf(const runtime::Memory& memory, const Instruction& instruction) {
    std::string text;
    for (int at = 0; at < instruction.length; ++at)
        text += fmt::format(" {}", memory.byte(instruction.address + at));
    return text.erase(0, 1);
}

// Reading from any byte soon falls into step with the real instructions, so it starts well before them.
std::vector<Instruction> disassembleBefore(const runtime::Memory& memory, Address address, int count,
                                           const tape::Symbols& symbols) {
    constexpr int kRunUp = 16;
    std::vector<Instruction> all;
    for (int at = std::max(address - count * kLongestInstruction - kRunUp, 0); at < address;
         at += all.back().length) {
        all.push_back(disassemble(memory, static_cast<Address>(at), symbols));
        if (at + all.back().length > address)
            all.back() = {all.back().address, 1, fmt::format("DEFB {}", memory.byte(at))};
    }
    all.erase(all.begin(), all.end() - std::min<std::ptrdiff_t>(count, std::ssize(all)));
    return all;
}

}  // namespace inkey::debug
