#include "interpreter/tools/debug/machine_code/disassembler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace inkey::debug {
namespace {

using runtime::Address;
using Names = std::array<std::string_view, 8>;

constexpr int kLongestInstruction = 4;
constexpr int kMemoryOperand = 6;  ///< Among the registers, the number of (HL).

constexpr Names kOperands = {"B", "C", "D", "E", "H", "L", "(HL)", "A"};
constexpr Names kConditions = {"NZ", "Z", "NC", "C", "PO", "PE", "P", "M"};
constexpr Names kArithmetic = {"ADD A,", "ADC A,", "SUB ", "SBC A,", "AND ", "XOR ", "OR ", "CP "};
constexpr Names kShifts = {"RLC", "RRC", "RL", "RR", "SLA", "SRA", "SLL", "SRL"};

/// The Z80 reads an opcode as three fields, of two bits, three and three.
struct Opcode {
    explicit Opcode(int byte) : quarter(byte >> 6), row(byte >> 3 & 7), column(byte & 7) {}

    int pair() const { return row / 2; }
    bool isOddRow() const { return row % 2 == 1; }

    int quarter;
    int row;
    int column;
};

class Reader {
public:
    Reader(const runtime::Memory& memory, Address address) : memory_(memory), start_(address) {}

    Instruction read() {
        std::string text = instruction();
        return {start_, length_, std::move(text)};
    }

private:
    int peek() const { return memory_.byte(start_ + length_); }
    int byte() { return memory_.byte(start_ + length_++); }
    int word() {
        const int low = byte();
        return low + 256 * byte();
    }
    int offset() { return static_cast<std::int8_t>(byte()); }
    Address target() {
        const int distance = offset();
        return static_cast<Address>(start_ + length_ + distance);
    }

    bool isIndexed() const { return hl_ != "HL"; }
    std::string_view pair(int number, std::string_view last = "SP") const {
        return std::array<std::string_view, 4>{"BC", "DE", hl_, last}[number];
    }
    std::string operand(int number) {
        if (isIndexed() && number == kMemoryOperand) return fmt::format("({}{:+})", hl_, offset());
        const bool isHalf = isIndexed() && (number == 4 || number == 5);
        return fmt::format("{}{}", isHalf ? hl_ : "", kOperands[number]);
    }

    std::string instruction() {
        if (peek() == 0xDD || peek() == 0xFD) {
            hl_ = byte() == 0xDD ? "IX" : "IY";
            if (peek() == 0xDD || peek() == 0xFD || peek() == 0xED) return "NOP*";
        }
        const int first = byte();
        if (first == 0xCB) return bitInstruction();
        if (first == 0xED) return extended(Opcode(byte()));
        const Opcode opcode(first);
        switch (opcode.quarter) {
        case 0: return firstQuarter(opcode);
        case 1: return load(opcode);
        case 2: return fmt::format("{}{}", kArithmetic[opcode.row], operand(opcode.column));
        default: return lastQuarter(opcode);
        }
    }

    std::string firstQuarter(Opcode opcode) {
        constexpr Names kOnA = {"RLCA", "RRCA", "RLA", "RRA", "DAA", "CPL", "SCF", "CCF"};
        switch (opcode.column) {
        case 0:
            if (opcode.row < 2) return opcode.row == 0 ? "NOP" : "EX AF,AF'";
            if (opcode.row < 4) return fmt::format("{} {}", opcode.row == 2 ? "DJNZ" : "JR", target());
            return fmt::format("JR {},{}", kConditions[opcode.row - 4], target());
        case 1:
            if (opcode.isOddRow()) return fmt::format("ADD {},{}", hl_, pair(opcode.pair()));
            return fmt::format("LD {},{}", pair(opcode.pair()), word());
        case 2: {
            const std::string where = opcode.pair() < 2 ? std::string(pair(opcode.pair())) : std::to_string(word());
            return transfer(opcode, opcode.pair() == 2 ? hl_ : "A", where);
        }
        case 3: return fmt::format("{} {}", opcode.isOddRow() ? "DEC" : "INC", pair(opcode.pair()));
        case 4: return "INC " + operand(opcode.row);
        case 5: return "DEC " + operand(opcode.row);
        case 6: {
            const std::string to = operand(opcode.row);
            return fmt::format("LD {},{}", to, byte());
        }
        default: return std::string(kOnA[opcode.row]);
        }
    }

    static std::string transfer(Opcode opcode, std::string_view name, std::string_view where) {
        return opcode.isOddRow() ? fmt::format("LD {},({})", name, where) : fmt::format("LD ({}),{}", where, name);
    }

    /// Beside (IX+d), H and L are themselves.
    std::string load(Opcode opcode) {
        if (opcode.row == kMemoryOperand && opcode.column == kMemoryOperand) return "HALT";
        if (opcode.row == kMemoryOperand)
            return fmt::format("LD {},{}", operand(opcode.row), kOperands[opcode.column]);
        if (opcode.column == kMemoryOperand)
            return fmt::format("LD {},{}", kOperands[opcode.row], operand(opcode.column));
        return fmt::format("LD {},{}", operand(opcode.row), operand(opcode.column));
    }

    std::string lastQuarter(Opcode opcode) {
        const std::string_view condition = kConditions[opcode.row];
        switch (opcode.column) {
        case 0: return fmt::format("RET {}", condition);
        case 1:
            if (!opcode.isOddRow()) return fmt::format("POP {}", pair(opcode.pair(), "AF"));
            if (opcode.pair() < 2) return opcode.pair() == 0 ? "RET" : "EXX";
            return opcode.pair() == 2 ? fmt::format("JP ({})", hl_) : fmt::format("LD SP,{}", hl_);
        case 2: return fmt::format("JP {},{}", condition, word());
        case 3: return oddment(opcode.row);
        case 4: return fmt::format("CALL {},{}", condition, word());
        case 5:
            return opcode.isOddRow() ? fmt::format("CALL {}", word())
                                     : fmt::format("PUSH {}", pair(opcode.pair(), "AF"));
        case 6: return fmt::format("{}{}", kArithmetic[opcode.row], byte());
        default: return fmt::format("RST {}", 8 * opcode.row);
        }
    }

    std::string oddment(int row) {
        switch (row) {
        case 0: return fmt::format("JP {}", word());
        case 2: return fmt::format("OUT ({}),A", byte());
        case 3: return fmt::format("IN A,({})", byte());
        case 4: return fmt::format("EX (SP),{}", hl_);
        case 5: return "EX DE,HL";
        default: return row == 6 ? "DI" : "EI";
        }
    }

    /// With IX or IY the offset comes before the opcode, and the result is also copied to the register that it
    /// names.
    std::string bitInstruction() {
        constexpr Names kOnBit = {"", "BIT", "RES", "SET"};
        const std::string indexed = isIndexed() ? operand(kMemoryOperand) : "";
        const Opcode opcode(byte());
        const std::string_view name = kOperands[opcode.column];
        const std::string_view subject = isIndexed() ? indexed : name;
        const std::string text = opcode.quarter == 0
                                     ? fmt::format("{} {}", kShifts[opcode.row], subject)
                                     : fmt::format("{} {},{}", kOnBit[opcode.quarter], opcode.row, subject);
        const bool isCopied = isIndexed() && opcode.column != kMemoryOperand && opcode.quarter != 1;
        return isCopied ? fmt::format("LD {},{}", name, text) : text;
    }

    std::string extended(Opcode opcode) {
        constexpr std::array<Names, 4> kOnBlock = {
            Names{"LDI", "CPI", "INI", "OUTI"}, Names{"LDD", "CPD", "IND", "OUTD"},
            Names{"LDIR", "CPIR", "INIR", "OTIR"}, Names{"LDDR", "CPDR", "INDR", "OTDR"}};
        constexpr Names kSpecial = {"LD I,A", "LD R,A", "LD A,I", "LD A,R", "RRD", "RLD", "NOP*", "NOP*"};
        constexpr std::array kModes = {0, 0, 1, 2};
        if (opcode.quarter == 2 && opcode.row >= 4 && opcode.column < 4)
            return std::string(kOnBlock[opcode.row - 4][opcode.column]);
        if (opcode.quarter != 1) return "NOP*";
        switch (opcode.column) {
        case 0: return fmt::format("IN {},(C)", opcode.row == kMemoryOperand ? "F" : kOperands[opcode.row]);
        case 1: return fmt::format("OUT (C),{}", opcode.row == kMemoryOperand ? "0" : kOperands[opcode.row]);
        case 2: return fmt::format("{} HL,{}", opcode.isOddRow() ? "ADC" : "SBC", pair(opcode.pair()));
        case 3: return transfer(opcode, pair(opcode.pair()), std::to_string(word()));
        case 4: return "NEG";
        case 5: return opcode.isOddRow() ? "RETI" : "RETN";
        case 6: return fmt::format("IM {}", kModes[opcode.row % 4]);
        default: return std::string(kSpecial[opcode.row]);
        }
    }

    const runtime::Memory& memory_;
    Address start_;
    int length_ = 0;
    std::string_view hl_ = "HL";  ///< A prefix puts IX or IY in its place.
};

}  // namespace

Instruction disassemble(const runtime::Memory& memory, Address address) { return Reader(memory, address).read(); }

std::vector<int> bytesOf(const runtime::Memory& memory, const Instruction& instruction) {
    std::vector<int> bytes(instruction.length);
    for (int offset = 0; offset < instruction.length; ++offset)
        bytes[offset] = memory.byte(instruction.address + offset);
    return bytes;
}

// Reading from any byte soon falls into step with the real instructions, so it starts well before them.
std::vector<Instruction> disassembleBefore(const runtime::Memory& memory, Address address, int count) {
    constexpr int kRunUp = 16;
    std::vector<Instruction> all;
    for (int at = std::max(address - count * kLongestInstruction - kRunUp, 0); at < address;
         at += all.back().length) {
        all.push_back(disassemble(memory, static_cast<Address>(at)));
        if (at + all.back().length > address)
            all.back() = {all.back().address, 1, fmt::format("DEFB {}", memory.byte(at))};
    }
    all.erase(all.begin(), all.end() - std::min<std::ptrdiff_t>(count, std::ssize(all)));
    return all;
}

}  // namespace inkey::debug
