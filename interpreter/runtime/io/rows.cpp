#include "interpreter/runtime/io/rows.hpp"

#include <algorithm>
#include <cstring>

#include <string>
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/transcript.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

using screen::kColumns;
using screen::kRows;

std::uint8_t* pixelsOfRow(Machine& machine, int row, int pixelRow) {
    return machine.memory.at(kDisplayAddress + screen::bitmapOffset(row, 0, pixelRow));
}

std::uint8_t* attributesOfRow(Machine& machine, int row) {
    return machine.memory.at(kAttributesAddress + row * kColumns);
}

/// Every change to the screen comes here.
[[gnu::always_inline]] inline DrawnBy noteDrawing(Machine& machine) {
    noteEvent(machine, machine.printing.placed ? event::kPlacing : event::kOther);
    const bool isCode = machine.machineCode.isRunning();
    return {(*machine.code)[machine.current].place, machine.statements, isCode ? machine.z80.pc : Address{},
            isCode ? machine.instructions + 1 : 0};
}

int lowerRows(const Machine& machine) { return std::min<int>(machine.memory.byte(sys::kDfSz), kRows); }

void clearBottomRows(Machine& machine, int count) {
    const int attribute = machine.memory.byte(machine.memory.is(flag::kLowerScreen) ? sys::kBordcr : sys::kAttrP);
    for (int row = kRows - count; row < kRows; ++row) {
        for (int line = 0; line < screen::kCellSize; ++line)
            std::fill_n(pixelsOfRow(machine, row, line), kColumns, 0);
        std::fill_n(attributesOfRow(machine, row), kColumns, attribute);
    }
    std::fill(machine.drawnBy.end() - count * kColumns, machine.drawnBy.end(), noteDrawing(machine));
    machine.clock.now += count * cost::kClearRow;
}

}  // namespace

void noteCellDrawn(Machine& machine, int attributeAddress) {
    const auto cell = static_cast<std::size_t>(attributeAddress - kAttributesAddress);
    if (cell < machine.drawnBy.size()) machine.drawnBy[cell] = noteDrawing(machine);
}

void noteByteDrawn(Machine& machine, Address address, std::optional<Address> instruction) {
    if (address < kDisplayAddress || address >= kPrinterBuffer) return;
    machine.printing.placed = true;
    DrawnBy& cell =
        machine
            .drawnBy[(address < kAttributesAddress ? attributeAddressOf(address) : address) - kAttributesAddress];
    cell = noteDrawing(machine);
    if (!instruction) return;
    cell.instruction = *instruction;
    cell.instructionCount = machine.instructions;
}

Row rowAt(const Memory& memory, int row) {
    Row cells;
    for (int column = 0; column < kColumns; ++column)
        cells[column] = screen::glyphAt(memory.display(), row, column);
    return cells;
}

void scrollRows(Machine& machine, int count) {
    const int first = std::max(kRows - count, 1);
    if (first == 1) machine.outputs.scrolledOff.push_back(rowAt(machine.memory, 0));
    for (int row = first; row < kRows; ++row) {
        for (int line = 0; line < screen::kCellSize; ++line)
            std::memcpy(pixelsOfRow(machine, row - 1, line), pixelsOfRow(machine, row, line), kColumns);
        std::memcpy(attributesOfRow(machine, row - 1), attributesOfRow(machine, row), kColumns);
    }
    auto& drawnBy = machine.drawnBy;
    std::copy(drawnBy.begin() + first * kColumns, drawnBy.end(), drawnBy.begin() + (first - 1) * kColumns);
    machine.clock.now += count * cost::kScrollRow;
    clearBottomRows(machine, 1);
}

// The lower screen scrolls with the rest, so its top row and the new bottom row then trade colours.
void scrollUpperScreen(Machine& machine) {
    scrollRows(machine, kRows - 1);
    std::uint8_t* fresh = attributesOfRow(machine, std::max(kRows - 1 - lowerRows(machine), 0));
    std::uint8_t* bottom = attributesOfRow(machine, kRows - 1);
    const std::uint8_t lowerColours = *fresh;
    const std::uint8_t permanentColours = *bottom;
    std::fill_n(fresh, kColumns, permanentColours);
    std::fill_n(bottom, kColumns, lowerColours);
}

void growLowerScreen(Machine& machine) {
    Memory& memory = machine.memory;
    const int size = lowerRows(machine);
    const Position upper = positionAt(memory, sys::kSPosn);
    const bool pushes = size + 1 >= upper.line;
    memory.setByte(sys::kDfSz, size + 1);
    scrollRows(machine, pushes ? kRows : size);

    memory.set(flag::kLowerScreen, false);
    setPrintPosition(memory, {upper.column, upper.line + (pushes ? 1 : 0)});
    memory.set(flag::kLowerScreen, true);
}

void clearLowerScreen(Machine& machine) {
    constexpr int kUsualRows = kRows - kUpperRows;
    Memory& memory = machine.memory;
    selectChannel(machine, Channel::lowerScreen);
    clearBottomRows(machine, lowerRows(machine));
    machine.clock.now += cost::kClearLowerScreen;
    // The ROM counts the rows that it gives back in a byte, so a DF SZ of 1 makes 255, which cover the pixels too.
    const int rowsGivenBack = lowerRows(machine) == 0 ? 0 : (lowerRows(machine) - kUsualRows) & 0xFF;
    memory.write(kAttributesAddress + (kUpperRows - rowsGivenBack) * kColumns,
                 std::string(static_cast<std::size_t>(rowsGivenBack) * kColumns,
                             static_cast<char>(memory.byte(sys::kAttrP))));
    memory.setByte(sys::kDfSz, kUsualRows);
    resetChannel(machine, Channel::lowerScreen);
    setPrintPosition(memory, {Position::kLeftEdge, Position::kTopLine - 1});
}

void clearScreen(Machine& machine) {
    Memory& memory = machine.memory;
    endTranscriptLine(machine);
    memory.setWord(sys::kCoords, 0);
    selectChannel(machine, Channel::upperScreen);
    clearBottomRows(machine, kRows);
    machine.clock.now += cost::kCls;
    resetChannel(machine, Channel::upperScreen);
    memory.setByte(sys::kScrCt, 1);
    setPrintPosition(memory, {});
    clearLowerScreen(machine);
}

void copyIntoMemory(Machine& machine, Address address, std::string_view bytes) {
    machine.memory.write(address, bytes);
    for (std::size_t at = 0; at < bytes.size(); ++at) noteByteDrawn(machine, address++);
}

}  // namespace inkey::runtime
