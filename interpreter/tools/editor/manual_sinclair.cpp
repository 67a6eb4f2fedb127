#include <array>

#include "interpreter/tools/editor/manual.hpp"

namespace inkey::editor {
namespace {

using enum ManualEntry::Use;

constexpr auto kSinclairEntries = std::to_array<ManualEntry>({
    {"ABS", function, "ABS {x}", "The size of x, without its sign."},
    {"ACS", function, "ACS {x}", "The angle, in radians, whose cosine is x."},
    {"AND", other, "{a} AND {b}",
     "a if b is not 0; otherwise 0, or \"\" if a is a string. Both sides are always worked out."},
    {"ASN", function, "ASN {x}", "The angle, in radians, whose sine is x."},
    {"AT", other, "AT {row},{column}",
     "In PRINT or INPUT, moves to a row from 0 to 21 and a column from 0 to 31, counted from the top left."},
    {"ATN", function, "ATN {x}", "The angle, in radians, whose tangent is x."},
    {"ATTR", function, "ATTR ({row},{column})", "The colours of a cell: ink + 8*paper + 64*bright + 128*flash."},
    {"BEEP", statement, "BEEP {seconds},{pitch}",
     "Sounds a note for up to 10 seconds. The pitch is from -60 to 69 semitones above middle C."},
    {"BIN", function, "BIN {digits}", "A number in binary, of up to 16 digits: BIN 1010 is 10."},
    {"BORDER", statement, "BORDER {colour}",
     "Colours the border and the lower screen: 0 black, 1 blue, 2 red, 3 magenta, 4 green, 5 cyan, 6 yellow, 7 "
     "white."},
    {"BRIGHT", colour, "BRIGHT {n}", "1 is bright, 0 is normal, and 8 keeps what the cell has."},
    {"CAT", statement, "CAT [!]",
     "CAT ! lists the files on the 128K's RAM disc. Alone, it needs a Microdrive, and gives report O."},
    {"CHR$", function, "CHR$ {code}",
     "The character whose code is from 0 to 255. The user-defined graphics start at 144."},
    {"CIRCLE", statement, "CIRCLE {x},{y},{radius}",
     "Draws a circle, all of which must be on the screen. Colour items may come first."},
    {"CLEAR", statement, "CLEAR [{ramtop}]",
     "Forgets the variables and the GO SUBs, and clears the screen. With an address, it keeps BASIC out of the "
     "memory above it."},
    {"CLOSE #", statement, "CLOSE #{stream}", "Closes a stream that OPEN # opened."},
    {"CLS", statement, "CLS", "Clears the screen to the current PAPER."},
    {"CODE", function, "CODE {text$}",
     "The code of a string's first character, or 0 if it is empty. After the name in SAVE or LOAD, CODE "
     "start,length means a block of memory."},
    {"CONTINUE", statement, "CONTINUE", "Goes on after STOP or BREAK, or tries the statement that failed again."},
    {"COPY", statement, "COPY", "Sends the upper screen to the printer."},
    {"COS", function, "COS {angle}", "The cosine of an angle in radians."},
    {"DATA", statement, "DATA {items}",
     "Values for READ, with commas between. Each is an expression, worked out when it is read."},
    {"DEF FN", statement, "DEF FN {name(parameters)}={value}",
     "Defines a function, wherever it stands. Its name and its parameters are one letter each, with $ for a "
     "string."},
    {"DIM", statement, "DIM {name}({sizes})",
     "Makes an array of zeros, or of spaces if its one-letter name has a $. Subscripts start at 1, and the last "
     "size of a string array is the length of each string."},
    {"DRAW", statement, "DRAW {right},{up}[,{angle}]",
     "Draws a line from the last point plotted, this many pixels along. With an angle in radians it draws an arc."},
    {"ERASE", statement, "ERASE [!] {name$}",
     "ERASE ! deletes a file from the 128K's RAM disc. Without the !, it needs a Microdrive, and gives report O."},
    {"EXP", function, "EXP {x}", "e to the power of x."},
    {"FLASH", colour, "FLASH {n}", "1 flashes, 0 is steady, and 8 keeps what the cell has."},
    {"FN", function, "FN {name}({arguments})", "Calls the first DEF FN of that name."},
    {"FOR", statement, "FOR {letter}={first} TO {last} [STEP {step}]",
     "Repeats the statements up to its NEXT. The limit and the step are read once, and a loop that starts past its "
     "limit is skipped."},
    {"FORMAT", statement, "FORMAT {name$}", "Needs a Microdrive, and gives report O."},
    {"GO SUB", statement, "GO SUB {line}",
     "Calls the subroutine at a line, which ends with RETURN. The line can be any expression."},
    {"GO TO", statement, "GO TO {line}",
     "Goes to a line, or to the next one if there is no such line. The line can be any expression."},
    {"IF", statement, "IF {condition} THEN {statements}",
     "Skips the rest of the line if the condition is 0. There is no ELSE."},
    {"IN", function, "IN {port}",
     "Reads a port. Even ports give a half-row of the keyboard, and port 31 a Kempston joystick."},
    {"INK", colour, "INK {colour}",
     "The colour to draw in: 0 black, 1 blue, 2 red, 3 magenta, 4 green, 5 cyan, 6 yellow, 7 white. 8 keeps what "
     "the cell has, and 9 contrasts with the paper."},
    {"INKEY$", function, "INKEY$",
     "The key that is down now, or \"\". It does not wait: put PAUSE 0 before it for that."},
    {"INPUT", statement, "INPUT {items}",
     "Asks for each variable on the lower screen, and prints the other items as PRINT does. A variable in brackets "
     "is printed."},
    {"INT", function, "INT {x}", "Rounds down: INT -2.5 is -3."},
    {"INVERSE", colour, "INVERSE {n}",
     "1 swaps the ink and the paper of what is printed, and makes PLOT rub out; 0 is normal."},
    {"LEN", function, "LEN {text$}", "The number of characters in a string."},
    {"LET", statement, "LET {variable}={value}",
     "Gives a variable a value. A number's name can be long; that of a string or an array is one letter."},
    {"LINE", other, "LINE",
     "INPUT LINE a$ takes text with no quotes round it. SAVE \"name\" LINE 10 makes the program start itself at "
     "line 10."},
    {"LIST", statement, "LIST [{line}]", "Lists the program, from a line on."},
    {"LLIST", statement, "LLIST [{line}]", "Lists the program on the printer, from a line on."},
    {"LN", function, "LN {x}", "The natural logarithm of x, which must be above 0."},
    {"LOAD", statement, "LOAD {name$}",
     "Loads a program, or with DATA a(), CODE or SCREEN$ after the name, an array, bytes or a picture. The name "
     "\"\" takes the next one."},
    {"LPRINT", statement, "LPRINT {items}", "As PRINT, on the printer."},
    {"MERGE", statement, "MERGE {name$}", "Adds the lines and the variables of a saved program to this one."},
    {"MOVE", statement, "MOVE {from$},{to$}", "Needs a Microdrive, and gives report O."},
    {"NEW", statement, "NEW", "Forgets the program and its variables."},
    {"NEXT", statement, "NEXT {letter}",
     "Adds the step to a loop's variable, and goes back to its FOR unless the limit has been passed."},
    {"NOT", function, "NOT {x}",
     "1 if x is 0, and otherwise 0. It takes in a whole comparison: NOT a=b is NOT (a=b)."},
    {"OPEN #", statement, "OPEN #{stream},{channel$}",
     "Leads a stream to the lower screen \"K\", the upper screen \"S\" or the printer \"P\"."},
    {"OR", other, "{a} OR {b}", "1 if b is not 0, and otherwise a. Both sides are always worked out."},
    {"OUT", statement, "OUT {port},{byte}",
     "Writes to a port. Port 254 sets the border (bits 0 to 2) and the speaker (bit 4)."},
    {"OVER", colour, "OVER {n}",
     "1 flips the pixels under what is drawn, so that drawing it twice rubs it out; 0 is normal."},
    {"PAPER", colour, "PAPER {colour}",
     "The colour behind: 0 black, 1 blue, 2 red, 3 magenta, 4 green, 5 cyan, 6 yellow, 7 white. 8 keeps what the "
     "cell has, and 9 contrasts with the ink."},
    {"PAUSE", statement, "PAUSE {frames}",
     "Waits this many fiftieths of a second, or until a key is pressed. PAUSE 0 waits for the key."},
    {"PEEK", function, "PEEK {address}", "The byte at an address from 0 to 65535."},
    {"PI", function, "PI", "3.1415927, half a turn in radians."},
    {"PLAY", statement, "PLAY {a$}[,{b$}[,{c$}]]",
     "Plays a string of music on each of the 128K's three channels. c to b are notes, and C to B an octave higher; "
     "1 to 9 set the length, O the octave, V the volume and T the tempo."},
    {"PLOT", statement, "PLOT {x},{y}",
     "Inks a pixel. x is from 0 to 255 and y from 0 to 175, counted from the bottom left. Colour items may come "
     "first."},
    {"POINT", function, "POINT ({x},{y})", "1 if a pixel is ink, and 0 if it is paper."},
    {"POKE", statement, "POKE {address},{byte}", "Stores a byte at an address from 0 to 65535."},
    {"PRINT", statement, "PRINT {items}",
     "Prints values, with ; for nothing between them, a comma for the next half of the row, or ' for a new row. "
     "AT, TAB, colours and #stream are items too."},
    {"RANDOMIZE", statement, "RANDOMIZE [{seed}]",
     "Starts RND from a seed of 1 to 65535, or with 0 or nothing, from the clock."},
    {"READ", statement, "READ {variables}", "Gives each variable the next item of DATA."},
    {"REM", statement, "REM", "A remark: the rest of the line is ignored, colons too."},
    {"RESTORE", statement, "RESTORE [{line}]", "Makes READ go on from the first DATA at or after a line."},
    {"RETURN", statement, "RETURN", "Goes back to the statement after the latest GO SUB."},
    {"RND", function, "RND", "A random number from 0 up to, but not including, 1. INT (RND*6)+1 is a die."},
    {"RUN", statement, "RUN [{line}]", "Does a CLEAR, and starts the program from a line."},
    {"SAVE", statement, "SAVE {name$}",
     "Saves the program, or with DATA a(), CODE start,length or SCREEN$ after the name, an array, bytes or the "
     "picture. With LINE n the program starts itself."},
    {"SCREEN$", function, "SCREEN$ ({row},{column})",
     "The character in a cell, or \"\" for a graphic. After the name in SAVE or LOAD, it means the picture."},
    {"SGN", function, "SGN {x}", "-1, 0 or 1, as x is below, at or above 0."},
    {"SIN", function, "SIN {angle}", "The sine of an angle in radians."},
    {"SPECTRUM", statement, "SPECTRUM", "Turns a 128K into a 48K, keeping the program."},
    {"SQR", function, "SQR {x}", "The square root of x, which must not be negative."},
    {"STEP", other, "STEP", "In FOR, what NEXT adds to the variable. It is 1 if left out, and may be negative."},
    {"STOP", statement, "STOP", "Stops the program with report 9. CONTINUE goes on."},
    {"STR$", function, "STR$ {x}", "A number as PRINT would show it."},
    {"TAB", other, "TAB {column}",
     "In PRINT, prints spaces up to a column from 0 to 31, on the next row if it has been passed."},
    {"TAN", function, "TAN {angle}", "The tangent of an angle in radians."},
    {"THEN", other, "THEN",
     "After IF, starts the statements that depend on it: all the rest of the line. A jump needs its GO TO."},
    {"TO", other, "TO",
     "In FOR, comes before the last value. In a$(2 TO 4) it takes a slice, and either end may be left out."},
    {"USR", function, "USR {address}",
     "Runs the machine code at an address, and gives its BC. USR \"a\" is the address of the eight bytes of a "
     "user-defined graphic, from a to u."},
    {"VAL", function, "VAL {text$}", "The value of a string, read as a numeric expression."},
    {"VAL$", function, "VAL$ {text$}", "The value of a string, read as a string expression."},
    {"VERIFY", statement, "VERIFY {name$}",
     "Checks that what was saved is the same as what is in memory. It takes the forms of LOAD."},
});

}  // namespace

std::span<const ManualEntry> sinclairManual() { return kSinclairEntries; }

}  // namespace inkey::editor
