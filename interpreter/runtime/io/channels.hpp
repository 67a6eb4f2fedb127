// Streams, the three channels they lead to, and each channel's print position.
#pragma once

#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

enum class Channel { lowerScreen, upperScreen, printer };

constexpr int kScreenStream = -2;  ///< The ROM's own way to the upper screen.
constexpr int kInputStream = 1;
constexpr int kPrintStream = 2;
constexpr int kPrinterStream = 3;
/// In a channel's record, the letter follows the addresses of its two routines.
constexpr int kChannelLetterOffset = 4;

inline Channel currentChannel(const Memory& memory) {
    if (memory.is(flag::kPrinter)) return Channel::printer;
    return memory.is(flag::kLowerScreen) ? Channel::lowerScreen : Channel::upperScreen;
}

void selectChannel(Machine& machine, Channel channel);
/// What STR$ and INKEY$# do after borrowing another channel. It resets the temporary colours.
void reselectChannel(Machine& machine);
Channel channelOf(const Machine& machine, int stream);
void selectStream(Machine& machine, int stream);

/// The address of the routine that the current channel prints with, which a program may have changed.
inline Address outputRoutine(const Memory& memory) { return memory.word(memory.word(sys::kCurchl)); }
/// The routine that a stream is read with, if it is the program's own.
std::optional<Address> ownInputRoutine(const Memory& memory, int stream);
/// Gives a channel the ROM's routines again, as clearing its part of the screen does.
void resetChannel(Machine& machine, Channel channel);

/// Only the lower screen's channel can be read from.
void requireKeyboard(Channel channel);

void resetStreams(Machine& machine);
void openStream(Machine& machine, int stream, std::string_view name);
void closeStream(Machine& machine, int stream);

/// A print position as the ROM counts it, backwards: the top left is column 33 of line 24, and column 1 means that
/// the line is full. The lower screen's line 24 is its own top line, wherever that is.
struct Position {
    static constexpr int kLeftEdge = 33;
    static constexpr int kTopLine = 24;
    static constexpr int kLostLine = 0;  ///< Where COPY leaves it.

    int column = kLeftEdge;
    int line = kTopLine;
};

Position positionAt(const Memory& memory, Address variable);
Position printPosition(const Memory& memory);
/// Where the next character's top row of pixels goes.
int printAddress(const Memory& memory);
void setPrintPosition(Memory& memory, Position position);
void stepRight(Memory& memory);

/// Puts off "scroll?" until what is printed from this line on is about to leave the screen.
inline void restartScrollCount(Memory& memory, int line) {
    memory.setByte(sys::kScrCt, Position::kTopLine + 1 - line);
}

/// Sends the printer its buffered row.
void flushPrinter(Machine& machine);
void copyScreenToPrinter(Machine& machine);

}  // namespace inkey::runtime
