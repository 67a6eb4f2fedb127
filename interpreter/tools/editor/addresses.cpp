#include "interpreter/tools/editor/addresses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/tools/debug/system_names.hpp"

namespace inkey::editor {
namespace {

constexpr int kPixels = 16384;
constexpr int kAttributes = 22528;
constexpr int kColumns = 32;
constexpr int kCells = 24 * kColumns;
constexpr int kGraphics = 65368;

using Meaning = std::pair<std::string_view, std::string_view>;

constexpr auto kMeanings = std::to_array<Meaning>({
    {"KSTATE", "The state of the keyboard's scan, for two keys."},
    {"LAST_K", "The code of the last key that was pressed. Unlike INKEY$, it stays after the key is let go."},
    {"REPDEL", "The frames for which a key is held before it repeats; at first 35."},
    {"REPPER", "The frames between the repeats of a key; at first 5."},
    {"DEFADD", "The address of the arguments of the FN that is being worked out, or 0."},
    {"K_DATA", "The second byte of a colour code from the keyboard."},
    {"TVDATA", "The bytes of a colour, AT or TAB code that is being printed."},
    {"STRMS", "Which channel each stream leads to."},
    {"CHARS", "256 less than the address of the character set. POKE it to use a font of your own."},
    {"RASP", "The length of the warning buzz."},
    {"PIP", "The length of the keyboard's click."},
    {"ERR_NR", "One less than the code of the report; 255 while there is none."},
    {"FLAGS", "The interpreter's flags. Bit 5 is set when a new key has been pressed."},
    {"TV_FLAG", "The screen's flags. Bit 0 is set while the lower screen is in use."},
    {"ERR_SP", "Where on the machine stack the address to go to after an error is kept."},
    {"LIST_SP", "Where on the machine stack an automatic listing returns from."},
    {"MODE", "The cursor: 0 for K, L or C, 1 for E and 2 for G."},
    {"NEWPPC", "The line to jump to."},
    {"NSPPC", "The statement to jump to. POKE NEWPPC and then this to jump into the middle of a line."},
    {"PPC", "The number of the line that is running."},
    {"SUBPPC", "The number, in its line, of the statement that is running."},
    {"BORDCR", "8 times the border's colour, and the colours of the lower screen."},
    {"E_PPC", "The current line of the listing."},
    {"VARS", "The address of the variables."},
    {"DEST", "The address of the variable that is being assigned."},
    {"CHANS", "The address of the channels."},
    {"CURCHL", "The address of the channel that is in use."},
    {"PROG", "The address of the program."},
    {"NXTLIN", "The address of the program's next line."},
    {"DATADD", "The address of the end of the last DATA item that was read."},
    {"E_LINE", "The address of the line that is being typed."},
    {"K_CUR", "The address of the cursor."},
    {"CH_ADD", "The address of the next character to interpret."},
    {"X_PTR", "The address of the character after an error's marker."},
    {"WORKSP", "The address of the work space."},
    {"STKBOT", "The address of the bottom of the calculator's stack."},
    {"STKEND", "The address at which the free memory starts."},
    {"BREG", "The calculator's B register."},
    {"MEM", "The address of the calculator's memories."},
    {"FLAGS2", "More flags. POKE 8 turns caps lock on, and 0 turns it off."},
    {"DF_SZ", "The rows of the lower screen; at first 2."},
    {"S_TOP", "The top line of an automatic listing."},
    {"OLDPPC", "The line that CONTINUE goes to."},
    {"OSPCC", "The statement that CONTINUE goes to."},
    {"FLAGX", "The flags of INPUT and of assignment."},
    {"STRLEN", "The length of the string that is being assigned to."},
    {"T_ADDR", "The address of the next item of the syntax table."},
    {"SEED", "The seed of RND, which RANDOMIZE sets."},
    {"FRAMES", "The clock: the frames since the machine started, at 50 a second."},
    {"UDG", "The address of the first user-defined graphic."},
    {"COORDS", "The x, and then the y, of the last point that was plotted."},
    {"P_POSN", "33 less the printer's column."},
    {"PR_CC", "The place of the next character in the printer's buffer."},
    {"ECHO_E", "33 less the column, and 24 less the row, of the end of what is being typed."},
    {"DF_CC", "The address of the PRINT position among the pixels."},
    {"DFCCL", "The address of the lower screen's PRINT position among the pixels."},
    {"S_POSN", "33 less the column, and 24 less the row, of the PRINT position."},
    {"SPOSNL", "33 less the column, and 24 less the row, of the lower screen's PRINT position."},
    {"SCR_CT", "One more than the rows that may scroll before \"scroll?\". POKE 255 puts the question off."},
    {"ATTR_P", "The lasting colours: ink + 8*paper + 64*bright + 128*flash."},
    {"MASK_P", "The bits of the lasting colours that are taken from the screen, as with INK 8."},
    {"ATTR_T", "The colours of the current statement."},
    {"MASK_T", "The bits of the current statement's colours that are taken from the screen."},
    {"P_FLAG", "The flags of OVER, INVERSE, INK 9 and PAPER 9."},
    {"MEMBOT", "The calculator's six memories."},
    {"NMIADD", "The address of the routine for a non-maskable interrupt."},
    {"RAMTOP", "The last address that BASIC may use, which CLEAR sets."},
    {"P_RAMT", "The last address of the machine's memory."},
});

AddressNote describeSystemVariable(const debug::Field& field, int offset) {
    const std::string size = field.size == 1   ? ""
                             : field.size <= 3 ? fmt::format(" of {} bytes, low byte first", field.size)
                                               : fmt::format(" of {} bytes", field.size);
    return {offset == 0 ? std::string(field.name) : fmt::format("{}+{}", field.name, offset),
            fmt::format("A system variable{}. {}", size, meaningOfSystemVariable(field.name))};
}

}  // namespace

std::optional<AddressNote> describeAddress(int address) {
    for (const debug::Field& field : debug::systemVariables())
        if (address >= field.address && address < field.address + field.size)
            return describeSystemVariable(field, address - field.address);
    if (address == kPixels)
        return AddressNote{"The pixels", "The start of the screen: 6,144 bytes of eight pixels."};
    if (const int cell = address - kAttributes; cell >= 0 && cell < kCells)
        return AddressNote{fmt::format("ATTR ({},{})", cell / kColumns, cell % kColumns),
                           "The colours of a cell: ink + 8*paper + 64*bright + 128*flash."};
    if (const int offset = address - kGraphics; offset >= 0 && offset < syntax::kUdgCount * 8)
        return AddressNote{fmt::format("USR \"{:c}\"+{}", 'a' + offset / 8, offset % 8),
                           "A row of a user-defined graphic, unless the system variable UDG has been changed."};
    return std::nullopt;
}

std::string_view meaningOfSystemVariable(std::string_view name) {
    const auto meaning = std::ranges::find(kMeanings, name, &Meaning::first);
    return meaning == kMeanings.end() ? "" : meaning->second;
}

}  // namespace inkey::editor
