// How a run ends.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "interpreter/number/number.hpp"
#include "interpreter/runtime/state/place.hpp"

namespace inkey::runtime {

/// Each is the character that its report begins with.
enum class ReportCode : char {
    ok = '0',
    nextWithoutFor = '1',
    variableNotFound = '2',
    subscriptWrong = '3',
    outOfMemory = '4',
    outOfScreen = '5',
    numberTooBig = '6',
    returnWithoutGoSub = '7',
    endOfFile = '8',
    stop = '9',
    invalidArgument = 'A',
    integerOutOfRange = 'B',
    nonsense = 'C',
    breakRepeats = 'D',
    outOfData = 'E',
    invalidFileName = 'F',
    noRoomForLine = 'G',
    stopInInput = 'H',
    forWithoutNext = 'I',
    invalidDevice = 'J',
    invalidColour = 'K',
    breakIntoProgram = 'L',
    ramtopNoGood = 'M',
    statementLost = 'N',
    invalidStream = 'O',
    fnWithoutDef = 'P',
    parameterError = 'Q',
    tapeError = 'R',
    // Only 128 BASIC has these.
    mergeError = 'a',
    wrongFileType = 'b',
    codeError = 'c',
    tooManyBrackets = 'd',
    fileExists = 'e',
    invalidName = 'f',
    noSuchFile = 'h',
    invalidNoteName = 'k',
    playNumberTooBig = 'l',
    noteOutOfRange = 'm',
    outOfRange = 'n',
    tooManyTiedNotes = 'o',
    machineCode = '?',  ///< inkey's own: machine code has gone where inkey cannot follow.
};

/// The report whose code is one more than this value of ERR NR, if there is one; otherwise 0 OK.
ReportCode reportForErrorNumber(int errorNumber);
/// The other way round.
int errorNumberOf(ReportCode code);

/// Such as "Subscript wrong".
std::string_view messageOf(ReportCode code);

struct Report {
    ReportCode code = ReportCode::ok;
    std::string cause;  ///< What went wrong, in printable words; may be empty.
    Place place;
    Index step = 0;

    bool isError() const { return code != ReportCode::ok && code != ReportCode::stop; }
    /// As the screen shows it: "3 Subscript wrong, 10:2".
    std::string text() const;

    bool operator==(const Report&) const = default;
};

Report reportOf(const number::Error& error);

/// Abandons the running statement by throwing a Report. The run loop catches it and fills in the place.
[[noreturn]] void fail(ReportCode code, std::string cause);

/// Thrown by NEW and USR 0, which end the run with the start-up screen in place of a report.
struct Restart {
    bool fromCold = false;  ///< NEW spares the memory above RAMTOP; a reset does not.
};

/// What the screen shows after NEW or a reset.
constexpr std::string_view kCopyrightMessage = "\x7F 1982 Sinclair Research Ltd";
constexpr std::string_view kStartTapeMessage = "Start tape, then press any key.";
/// By the kind of file that LOAD has come to.
constexpr std::array<std::string_view, 4> kHeaderLabels = {
    "\rProgram: ", "\rNumber array: ", "\rCharacter array: ", "\rBytes: "};

}  // namespace inkey::runtime
