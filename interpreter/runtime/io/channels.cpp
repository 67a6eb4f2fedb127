#include "interpreter/runtime/io/channels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/runtime/basic/warnings.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::runtime {
namespace {

struct ChannelFacts {
    char letter;
    int offset;  ///< What STRMS holds for a stream that leads to it.
    Address position;
    Address address;
};

constexpr std::array kChannels = {
    ChannelFacts{'K', 1, sys::kSPosnl, sys::kDfCcl},
    ChannelFacts{'S', 6, sys::kSPosn, sys::kDfCc},
    ChannelFacts{'P', 16, sys::kPPosn, sys::kPrCc},
};

/// Streams -3 to 3; the ROM keeps the first three for itself.
constexpr std::array kFirstStreams = {1, 6, 11, 1, 1, 6, 16};
constexpr int kHiddenStreams = 3;
constexpr int kLastStream = 15;
constexpr int kInputRoutineOffset = 2;

const ChannelFacts& factsOf(Channel channel) { return kChannels[static_cast<int>(channel)]; }

int addressOfChannel(const Memory& memory, int offset) { return memory.word(sys::kChans) + offset - 1; }

/// Nothing for a channel that a program has added with a letter of its own.
std::optional<Channel> channelAt(const Memory& memory, int address) {
    const auto facts = std::ranges::find(kChannels, static_cast<char>(memory.byte(address + kChannelLetterOffset)),
                                         &ChannelFacts::letter);
    return facts == kChannels.end() ? std::nullopt : std::optional(static_cast<Channel>(facts - kChannels.begin()));
}

int streamAddress(int stream) {
    if (stream > kLastStream) fail(ReportCode::invalidStream, fmt::format("streams are 0 to 15, not {}", stream));
    return sys::kStrms + 2 * (stream + kHiddenStreams);
}

void storePosition(Memory& memory, Position position, int address) {
    const Channel channel = currentChannel(memory);
    const int packed = (position.column & 0xFF) | position.line << 8;
    memory.setWord(factsOf(channel).address, address);
    if (channel == Channel::printer) return memory.setByte(sys::kPPosn, position.column);
    memory.setWord(factsOf(channel).position, packed);
    if (channel == Channel::lowerScreen) memory.setWord(sys::kEchoE, packed);
}

int channelOfStream(const Memory& memory, int stream) {
    const int offset = memory.word(streamAddress(stream));
    if (offset == 0) fail(ReportCode::invalidStream, fmt::format("stream {} is not open", stream));
    return addressOfChannel(memory, offset);
}

void setFlagsFor(Machine& machine, Channel channel) {
    Memory& memory = machine.memory;
    memory.set(flag::kPrinter, channel == Channel::printer);
    if (channel == Channel::printer) return;
    // The lower screen's channel is also the keyboard's, and opening it forgets an unread key.
    if (channel == Channel::lowerScreen) takeKey(machine);
    memory.set(flag::kLowerScreen, channel == Channel::lowerScreen);
    resetTemporaryColours(memory);
}

void selectChannelAt(Machine& machine, int address) {
    machine.memory.setWord(sys::kCurchl, address);
    if (const std::optional<Channel> channel = channelAt(machine.memory, address)) setFlagsFor(machine, *channel);
}

}  // namespace

void selectChannel(Machine& machine, Channel channel) {
    machine.memory.setWord(sys::kCurchl, addressOfChannel(machine.memory, factsOf(channel).offset));
    setFlagsFor(machine, channel);
}

void reselectChannel(Machine& machine) { selectChannelAt(machine, machine.memory.word(sys::kCurchl)); }

void selectStream(Machine& machine, int stream) {
    selectChannelAt(machine, channelOfStream(machine.memory, stream));
}

Channel channelOf(const Machine& machine, int stream) {
    return channelAt(machine.memory, channelOfStream(machine.memory, stream)).value_or(Channel::upperScreen);
}

std::optional<Address> ownInputRoutine(const Memory& memory, int stream) {
    const Address routine = memory.word(channelOfStream(memory, stream) + kInputRoutineOffset);
    return routine >= kDisplayAddress ? std::optional(routine) : std::nullopt;
}

void resetChannel(Machine& machine, Channel channel) {
    const int address = addressOfChannel(machine.memory, factsOf(channel).offset);
    machine.memory.setWord(address, rom::kPrintOut);
    if (channel == Channel::lowerScreen) machine.memory.setWord(address + kInputRoutineOffset, rom::kKeyInput);
}

void requireKeyboard(Channel channel) {
    if (channel != Channel::lowerScreen) fail(ReportCode::invalidDevice, "this stream is for output only");
}

void resetStreams(Machine& machine) {
    Memory& memory = machine.memory;
    int address = sys::kStrms;
    for (const int offset : kFirstStreams) memory.setWord(std::exchange(address, address + 2), offset);
    const auto channel = [](int output, int input, char letter) {
        return tape::wordBytes(output) + tape::wordBytes(input) + letter;
    };
    memory.write(kChannelsAddress, channel(rom::kPrintOut, rom::kKeyInput, 'K') +
                                       channel(rom::kPrintOut, rom::kInvalidDevice, 'S') +
                                       channel(rom::kAddCharacter, rom::kInvalidDevice, 'R') +
                                       channel(rom::kPrintOut, rom::kInvalidDevice, 'P') + kEndOfArea);
    memory.setByte(sys::kPPosn, Position::kLeftEdge);
    memory.setWord(sys::kPrCc, kPrinterBuffer);
}

void openStream(Machine& machine, int stream, std::string_view name) {
    const int address = streamAddress(stream);
    const auto facts =
        std::ranges::find(kChannels, name.size() == 1 ? syntax::toUpper(name[0]) : ' ', &ChannelFacts::letter);
    if (facts == kChannels.end()) fail(ReportCode::invalidFileName, R"(the channels are "K", "S" and "P")");
    machine.memory.setWord(address, facts->offset);
}

void closeStream(Machine& machine, int stream) {
    if (machine.memory.word(streamAddress(stream)) == 0) warnOnce(machine, fault::kClose);
    machine.memory.setWord(streamAddress(stream),
                           stream <= kPrinterStream ? kFirstStreams[stream + kHiddenStreams] : 0);
}

Position positionAt(const Memory& memory, Address variable) {
    return {memory.byte(variable), memory.byte(variable + 1)};
}

Position printPosition(const Memory& memory) {
    return positionAt(memory, factsOf(currentChannel(memory)).position);
}

int printAddress(const Memory& memory) { return memory.word(factsOf(currentChannel(memory)).address); }

void setPrintPosition(Memory& memory, Position position) {
    const Channel channel = currentChannel(memory);
    const int firstRow = channel == Channel::lowerScreen ? screen::kRows - memory.byte(sys::kDfSz) : 0;
    const int rowStart =
        channel == Channel::printer
            ? kPrinterBuffer
            : kDisplayAddress + screen::bitmapOffset(firstRow + Position::kTopLine - position.line, 0);
    storePosition(memory, position, rowStart + ((Position::kLeftEdge - position.column) & 0xFF));
}

void stepRight(Memory& memory) {
    const Channel channel = currentChannel(memory);
    const ChannelFacts& facts = factsOf(channel);
    --*memory.at(facts.position);
    if (std::uint8_t* const address = memory.at(facts.address); ++address[0] == 0) ++address[1];
    if (channel == Channel::lowerScreen) memory.setWord(sys::kEchoE, memory.word(facts.position));
}

void flushPrinter(Machine& machine) {
    Memory& memory = machine.memory;
    Row& row = machine.outputs.printer.emplace_back();
    for (int at = 0; at < screen::kColumns * screen::kCellSize; ++at)
        row[at % screen::kColumns][at / screen::kColumns] = std::exchange(*memory.at(kPrinterBuffer + at), 0);
    memory.set(flag::kPrinterBufferUsed, false);
    memory.setByte(sys::kPPosn, Position::kLeftEdge);
    memory.setWord(sys::kPrCc, kPrinterBuffer);
    machine.clock.now += cost::kPrinterRow;
}

void copyScreenToPrinter(Machine& machine) {
    for (int row = 0; row < kUpperRows; ++row) machine.outputs.printer.push_back(rowAt(machine.memory, row));
    machine.clock.now += kUpperRows * cost::kCopyRow;
    // The ROM ends by emptying the printer's buffer, and resets the position of whichever channel is in use.
    std::fill_n(machine.memory.at(kPrinterBuffer), screen::kColumns * screen::kCellSize, 0);
    machine.memory.set(flag::kPrinterBufferUsed, false);
    machine.memory.setWord(sys::kPrCc, kPrinterBuffer);
    setPrintPosition(machine.memory, {Position::kLeftEdge, Position::kLostLine});
}

}  // namespace inkey::runtime
