#include "interpreter/syntax/program.hpp"

#include <algorithm>

#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax {
namespace {

constexpr int kEndOfProgram = 0x40;

/// How far the ROM would run into this text: up to an ENTER that is no part of a hidden number.
std::size_t sizeUpToEnter(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == control::kNumber ? kHiddenNumberSize : 1)
        if (text[at] == control::kEnter) return at + 1;
    return 0;
}

}  // namespace

std::size_t storedSize(const Program& program) {
    std::size_t size = 0;
    for (const Line& line : program.lines) size += storedSize(line);
    return size;
}

std::string toMemory(const Program& program) {
    std::string bytes;
    for (const Line& line : program.lines) {
        const int length = static_cast<int>(line.text.size()) + 1;
        for (const int byte : {line.number >> 8, line.number, length, length >> 8})
            bytes += static_cast<char>(byte);
        bytes += line.text;
        bytes += control::kEnter;
    }
    return bytes;
}

Program fromMemory(std::string_view bytes) {
    constexpr std::size_t kHeader = 4;
    Program program;
    while (bytes.size() >= kHeader && byteOf(bytes[0]) < kEndOfProgram) {
        std::string_view text = bytes.substr(kHeader, byteOf(bytes[2]) + 256 * byteOf(bytes[3]));
        const int number = 256 * byteOf(bytes[0]) + byteOf(bytes[1]);
        const std::string_view after = bytes.substr(kHeader + text.size());
        // A length that is too short hides a line from LIST and ends the program, but the line still runs whole.
        if (!text.ends_with(control::kEnter) && !after.empty() && byteOf(after[0]) >= kEndOfProgram)
            text = bytes.substr(kHeader, std::max(text.size(), sizeUpToEnter(bytes.substr(kHeader))));
        bytes = after;
        if (text.ends_with(control::kEnter)) text.remove_suffix(1);
        program.lines.push_back({number, std::string(text)});
    }
    return program;
}

void enterLine(Program& program, Line line) {
    auto& lines = program.lines;
    auto at = std::find_if(lines.begin(), lines.end(), [&](const Line& old) { return old.number >= line.number; });
    if (at != lines.end() && at->number == line.number) at = lines.erase(at);
    if (!line.text.empty()) lines.insert(at, std::move(line));
}

}  // namespace inkey::syntax
