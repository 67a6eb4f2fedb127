#include "interpreter/runtime/nodes/microsoft/teletype.hpp"

#include <algorithm>

#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/io/sound.hpp"
#include "interpreter/runtime/io/transcript.hpp"
#include "interpreter/runtime/nodes/microsoft/typing.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime::microsoft {
namespace {

constexpr std::size_t kZoneWidth = 14;
constexpr std::size_t kZones = 5;
constexpr std::size_t kTabStop = 8;
constexpr std::size_t kRowWidth = screen::kColumns;
constexpr char kBell = 7;

void put(Machine& machine, char code, Device device) {
    std::size_t& column = currentColumn(machine, device);
    column = code == '\n' ? 0 : column + 1;
    if (device == Device::printer) {
        selectChannel(machine, Channel::printer);
        print(machine, code == '\n' ? syntax::control::kEnter : code);
        return selectChannel(machine, Channel::upperScreen);
    }
    transcribe(machine, code);
    machine.teletype.unshown += code;
}

void putSpaces(Machine& machine, std::size_t count, Device device) {
    for (; count > 0; --count) put(machine, ' ', device);
}

void ringBell(Machine& machine) {
    constexpr int kPitch = 19;
    beep(machine, Number::nearest(0.125), Number::small(kPitch));
}

/// Prints on the screen alone, and never asks "scroll?".
void draw(Machine& machine, std::string_view text) {
    const Untranscribed untranscribed(machine);
    machine.memory.setByte(sys::kScrCt, 0xFF);
    print(machine, text);
}

void stepBack(Memory& memory, std::size_t cells) {
    const Position from = printPosition(memory);
    const int here = (Position::kTopLine - from.line) * screen::kColumns + Position::kLeftEdge - from.column;
    const int there = std::max(here - static_cast<int>(cells), 0);
    setPrintPosition(
        memory, {Position::kLeftEdge - there % screen::kColumns, Position::kTopLine - there / screen::kColumns});
}

void rubOut(Machine& machine, std::size_t cells) {
    if (cells == 0) return;
    stepBack(machine.memory, cells);
    draw(machine, std::string(cells, ' '));
    stepBack(machine.memory, cells);
}

// Nothing is lost if blank rows, or rules, leave the top of the screen unread.
void startRow(Machine& machine) {
    Teletype& teletype = machine.teletype;
    draw(machine, "\r");
    if (teletype.unreadRows > 0 || teletype.row.find_first_not_of(" -=_") != std::string::npos)
        ++teletype.unreadRows;
    teletype.row.clear();
}

/// The word that a full row ends in, unless it fills the row.
std::string lastWord(const std::string& row) {
    const std::size_t space = row.rfind(' ');
    return space == std::string::npos ? "" : row.substr(space + 1);
}

bool isIndentAndWord(const std::string& row) {
    return row.starts_with(' ') && row.find_first_not_of(' ') > row.rfind(' ');
}

/// Takes the word that the full row ends in down to the next. An indent that leaves it no room is dropped instead.
void wrapRow(Machine& machine) {
    std::string& row = machine.teletype.row;
    const std::string word = lastWord(row);
    const bool isOnlyWord = isIndentAndWord(row);
    rubOut(machine, isOnlyWord ? kRowWidth : word.size());
    row.resize(row.size() - word.size());
    if (!isOnlyWord) startRow(machine);
    draw(machine, row = word);
}

void showCharacter(Machine& machine, char code) {
    std::string& row = machine.teletype.row;
    if (code == '\n') return startRow(machine);
    if (code != ' ' && row.size() >= kRowWidth) wrapRow(machine);
    if (row.size() < kRowWidth) draw(machine, {&code, 1});
    if (row.size() <= kRowWidth) row += code;
}

/// Whether showing the character would push a row that has not been read off the top.
bool wouldLoseText(const Teletype& teletype, char code) {
    const bool wraps =
        code != ' ' && code != '\n' && teletype.row.size() >= kRowWidth && !isIndentAndWord(teletype.row);
    return teletype.unreadRows + (wraps ? 1 : 0) >= kUpperRows;
}

/// A page does not end in the middle of a word.
void holdBackWord(Machine& machine) {
    Teletype& teletype = machine.teletype;
    const std::string word = lastWord(teletype.row);
    rubOut(machine, word.size());
    teletype.row.resize(teletype.row.size() - word.size());
    teletype.unshown.insert(0, word);
}

/// Someone who has typed a whole answer ahead is not reading.
bool hasReader(const Machine& machine) {
    return !machine.settings.promptsAnswerThemselves && machine.keyboard.script.empty() &&
           machine.teletype.typedAhead.find(screen::key::kEnter) == std::string::npos;
}

/// Selects the upper screen, and catches up with any CLS.
void takeScreen(Machine& machine) {
    selectChannel(machine, Channel::upperScreen);
    const Position position = printPosition(machine.memory);
    if (position.column == Position::kLeftEdge) machine.teletype.row.clear();
    machine.teletype.unreadRows = std::min(machine.teletype.unreadRows, Position::kTopLine - position.line);
}

}  // namespace

std::size_t& currentColumn(Machine& machine, Device device) {
    if (device == Device::printer) return machine.teletype.printerColumn;
    // CLS and reports end the line without knowing of the teletype.
    if (!machine.printing.lineIsOpen) machine.teletype.column = 0;
    return machine.teletype.column;
}

void write(Machine& machine, std::string_view text, Device device) {
    for (const char code : text) {
        const int byte = syntax::byteOf(code);
        if (code == '\n' || code == '\r') put(machine, '\n', device);
        if (code == '\t') putSpaces(machine, kTabStop - currentColumn(machine, device) % kTabStop, device);
        if (code == kBell) ringBell(machine);
        if (byte >= ' ') put(machine, syntax::isKeyword(byte) ? '?' : code, device);
    }
}

void writeUpToColumn(Machine& machine, std::size_t column, Device device) {
    if (currentColumn(machine, device) > column) put(machine, '\n', device);
    putSpaces(machine, column - currentColumn(machine, device), device);
}

void writeUpToNextZone(Machine& machine, Device device) {
    const std::size_t zone = currentColumn(machine, device) / kZoneWidth + 1;
    writeUpToColumn(machine, zone < kZones ? zone * kZoneWidth : 0, device);
}

bool show(Machine& machine) {
    Teletype& teletype = machine.teletype;
    collectKey(machine);
    takeScreen(machine);
    std::size_t shown = 0;
    while (shown < teletype.unshown.size() &&
           !(wouldLoseText(teletype, teletype.unshown[shown]) && hasReader(machine)))
        showCharacter(machine, teletype.unshown[shown++]);
    teletype.unshown.erase(0, shown);
    if (teletype.unshown.empty()) return true;
    holdBackWord(machine);
    collectKey(machine);
    showMessage(machine, "Press SPACE or ENTER for more");
    return false;
}

// Any other key turns the page too, but is taken to be the start of the next answer.
void turnPage(Machine& machine) {
    collectKey(machine);
    std::string& typed = machine.teletype.typedAhead;
    if (typed == " " || typed == "\r") typed.clear();
    machine.teletype.unreadRows = 0;
    clearLowerScreen(machine);
}

void drawAnswer(Machine& machine, std::string_view answer) {
    takeScreen(machine);
    if (machine.teletype.row.size() >= kRowWidth) startRow(machine);
    draw(machine, answer);
    machine.memory.setBits(sys::kAttrT, kFlashBit, kFlashBit);
    draw(machine, " ");
}

void rubOutAnswer(Machine& machine, std::string_view answer) {
    selectChannel(machine, Channel::upperScreen);
    rubOut(machine, answer.size() + 1);
}

void abandonAnswer(Machine& machine) {
    rubOutAnswer(machine, {});
    startRow(machine);
}

}  // namespace inkey::runtime::microsoft
