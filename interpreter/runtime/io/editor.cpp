#include "interpreter/runtime/io/editor.hpp"

#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/sound.hpp"
#include "interpreter/runtime/io/transcript.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

void printFlashing(Machine& machine, char code) {
    Memory& memory = machine.memory;
    const std::string colours = memory.read(sys::kAttrT, 3);
    memory.setBits(sys::kAttrT, kFlashBit, kFlashBit);
    memory.setBits(sys::kMaskT, kFlashBit, 0);
    memory.setByte(sys::kPFlag, 0);
    print(machine, code);
    memory.write(sys::kAttrT, colours);
}

char cursorLetter(const Memory& memory) {
    if (const int mode = memory.byte(sys::kMode); mode != 0)
        return static_cast<char>('C' + (mode << 1 | mode >> 7));
    return memory.is(flag::kCapsLock) ? 'C' : 'L';
}

bool isBefore(Position a, Position b) { return a.line > b.line || (a.line == b.line && a.column > b.column); }

void printWithMarkers(Machine& machine, const EditLine& line) {
    machine.memory.set(flag::kAfterSpace, true);
    for (std::size_t at = 0; at <= line.text.size(); ++at) {
        if (line.errorAt == at) printFlashing(machine, '?');
        if (line.cursor == at) printFlashing(machine, cursorLetter(machine.memory));
        if (at < line.text.size()) print(machine, line.text[at]);
    }
}

void applyKey(Machine& machine, EditLine& line, screen::Key key) {
    namespace keys = screen::key;
    if (key == keys::kLeft && line.cursor > 0) --line.cursor;
    if (key == keys::kRight && line.cursor < line.text.size()) ++line.cursor;
    if (key == keys::kDelete && line.cursor > 0) line.text.erase(--line.cursor, 1);
    if (key == keys::kEdit) line = {};
    if (key == keys::kCapsLock) machine.memory.set(flag::kCapsLock, !machine.memory.is(flag::kCapsLock));
    if (key >= ' ' && line.text.size() < kLongestString) line.text.insert(line.cursor++, 1, static_cast<char>(key));
}

}  // namespace

void drawEditLine(Machine& machine, const EditLine& line) {
    const Untranscribed untranscribed(machine);
    Memory& memory = machine.memory;
    memory.set(flag::kLetterMode, true);
    const Position start = printPosition(memory);
    const Position oldEnd = positionAt(memory, sys::kEchoE);
    int end = 0;
    try {
        resetTemporaryColours(memory);
        printWithMarkers(machine, line);
        end = memory.word(sys::kSPosnl);
        resetTemporaryColours(memory);
        while (isBefore(printPosition(memory), oldEnd)) print(machine, ' ');
    } catch (const Report&) {
        // A line too long for the screen can still be typed and entered.
        end = memory.word(sys::kSPosnl);
    }
    setPrintPosition(memory, start);
    memory.setWord(sys::kEchoE, end);
}

bool editLine(Machine& machine, EditLine& line, screen::Key key) {
    clickKey(machine);
    line.errorAt.reset();
    if (key == screen::key::kEnter) return true;
    applyKey(machine, line, key);
    drawEditLine(machine, line);
    return false;
}

void acceptEditLine(Machine& machine, const EditLine& line, std::string_view answer) {
    drawEditLine(machine, {line.text, std::string::npos});
    setPrintPosition(machine.memory, positionAt(machine.memory, sys::kEchoE));
    for (const char code : answer) transcribe(machine, code);
    transcribe(machine, '\n');
}

}  // namespace inkey::runtime
