// Every opcode, with every prefix, as libz80ex disassembles it.
#include <doctest/doctest.h>
#include <z80ex/z80ex_dasm.h>

#include <array>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/tools/debug/machine_code/disassembler.hpp"

namespace inkey::tests {
namespace {

/// In Zilog's spelling, where libz80ex has its own.
debug::Instruction theirs(runtime::Memory& memory, runtime::Address address) {
    std::array<char, 80> buffer{};
    int ticks = 0;
    const auto read = [](Z80EX_WORD at, void* from) { return static_cast<runtime::Memory*>(from)->byte(at); };
    const int length =
        z80ex_dasm(buffer.data(), buffer.size(), WORDS_DEC | BYTES_DEC, &ticks, &ticks, read, address, &memory);
    std::string text = buffer.data();
    const std::vector<std::pair<std::string, std::string>> spellings = {
        {"+-", "-"},          {"IN_F (C)", "IN F,(C)"}, {"JP HL", "JP (HL)"}, {"JP IX", "JP (IX)"},
        {"JP IY", "JP (IY)"}, {"LD_R_A", "LD R,A"},     {"LD_A_R", "LD A,R"}, {"LD_A_I", "LD A,I"}};
    for (const auto& [from, to] : spellings)
        if (const std::size_t at = text.find(from); at != std::string::npos) text.replace(at, from.size(), to);
    if (text.starts_with("RST ")) text = "RST " + std::to_string(std::stoi(text.substr(4), nullptr, 16));
    // It counts five bytes for the indexed bit instructions, which have four.
    return {address, std::min(length, 4), text};
}

TEST_CASE("the disassembler agrees with libz80ex's") {
    std::mt19937 random(1);
    runtime::Memory memory;
    for (const std::string prefix : {"", "\xCB", "\xED", "\xDD", "\xFD", "\xDD\xCB\x05", "\xFD\xCB\xF0"}) {
        for (int round = 0; round < 4 * 256; ++round) {
            const auto address = static_cast<runtime::Address>(20000 + random() % 40000);
            memory.write(address, prefix + static_cast<char>(round) + static_cast<char>(random()) +
                                      static_cast<char>(random()));
            const debug::Instruction ours = debug::disassemble(memory, address);
            const debug::Instruction expected = theirs(memory, address);
            CHECK(ours.text + " in " + std::to_string(ours.length) ==
                  expected.text + " in " + std::to_string(expected.length));
        }
    }
}

}  // namespace
}  // namespace inkey::tests
