// A program as the machine stores it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkey::syntax {

enum class Dialect { sinclair, microsoft };

constexpr int kLastLineNumber = 9999;
/// The highest number that a Sinclair GO TO takes.
constexpr int kHighestJump = 61439;

struct Line {
    int number = 0;
    /// Sinclair: the bytes in memory, with keywords as tokens and with hidden numbers, less the closing ENTER.
    /// Microsoft: the characters as they were typed.
    std::string text;
    /// Where the line starts in its source file, from 1; 0 if it came from a tape or the prompt.
    int fileLine = 0;

    bool operator==(const Line&) const = default;
};

struct Program {
    Dialect dialect = Dialect::sinclair;
    /// In the order of memory, which a tape need not keep sorted.
    std::vector<Line> lines;

    bool operator==(const Program&) const = default;
};

/// The bytes that a line takes in memory: its number, its length, its text and ENTER.
inline std::size_t storedSize(const Line& line) { return line.text.size() + 5; }
std::size_t storedSize(const Program& program);

/// The program area of memory, which is also what SAVE writes.
std::string toMemory(const Program& program);

/// The lines in a program area. It ends where the ROM would stop: at a line number of 16384 or more.
Program fromMemory(std::string_view bytes);

/// Adds or replaces a line as the editor does; a line with no text deletes its namesake.
void enterLine(Program& program, Line line);

}  // namespace inkey::syntax
