#include "interpreter/syntax/microsoft/keywords.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace inkey::syntax::microsoft {
namespace {

// clang-format off
constexpr auto kReserved = std::to_array<std::string_view>({
    "ABS", "AND", "ASC", "ATN", "CHR$", "CLEAR", "CLS", "COS", "DATA", "DEF", "DIM", "ELSE", "END", "EXP", "FN",
    "FOR", "GOSUB", "GOTO", "IF", "INKEY$", "INPUT", "INT", "LEFT$", "LEN", "LET", "LOG", "MID$", "NEXT", "NOT",
    "ON", "OR", "PRINT", "RANDOMIZE", "READ", "REM", "RESTORE", "RETURN", "RIGHT$", "RND", "RUN", "SGN", "SIN",
    "SQR", "STEP", "STOP", "STR$", "TAN", "THEN", "TIME$", "TIMER", "TO", "VAL",
});

constexpr auto kYielding = std::to_array<std::string_view>({
    "BEEP", "CINT", "DEFDBL", "DEFINT", "DEFSNG", "DEFSTR", "FIX", "HEX$", "INPUT$", "INSTR", "KEY", "LINE",
    "LPRINT", "MOD", "OFF", "OPTION", "POS", "SPACE$", "SPC", "STRING$", "SWAP", "TAB", "USING", "WEND", "WHILE",
    "WIDTH",
});

constexpr auto kUnsupported = std::to_array<std::string_view>({
    "AUTO", "BLOAD", "BSAVE", "CALL", "CALLS", "CDBL", "CHAIN", "CHDIR", "CIRCLE", "CLOSE", "COLOR", "COM",
    "COMMON", "CONT", "CSNG", "CSRLIN", "CVD", "CVI", "CVS", "DATE$", "DELETE", "DRAW", "EDIT", "ENVIRON",
    "ENVIRON$", "EOF", "EQV", "ERASE", "ERDEV", "ERDEV$", "ERL", "ERR", "ERROR", "EXTERR", "FIELD", "FILES",
    "FRE", "GET", "IMP", "INP", "IOCTL", "IOCTL$", "KILL", "LCOPY", "LIST", "LLIST", "LOAD", "LOC", "LOCATE",
    "LOCK", "LOF", "LPOS", "LSET", "MERGE", "MKD$", "MKDIR", "MKI$", "MKS$", "MOTOR", "NAME", "NEW", "OCT$",
    "OPEN", "OUT", "PAINT", "PALETTE", "PCOPY", "PEEK", "PEN", "PLAY", "PMAP", "POINT", "POKE", "PRESET", "PSET",
    "PUT", "RENUM", "RESET", "RESUME", "RMDIR", "RSET", "SAVE", "SCREEN", "SHELL", "SOUND", "STICK", "STRIG",
    "SYSTEM", "TROFF", "TRON", "UNLOCK", "USR", "USR0", "USR1", "USR2", "USR3", "USR4", "USR5", "USR6",
    "USR7", "USR8", "USR9", "VARPTR", "VARPTR$", "VIEW", "WAIT", "WINDOW", "WRITE", "XOR",
});
// clang-format on

std::vector<Word> sortedWords() {
    std::vector<Word> words;
    words.reserve(kReserved.size() + kYielding.size() + kUnsupported.size());
    for (const std::string_view spelling : kReserved) words.push_back({spelling, Standing::reserved});
    for (const std::string_view spelling : kYielding) words.push_back({spelling, Standing::yielding});
    for (const std::string_view spelling : kUnsupported) words.push_back({spelling, Standing::unsupported});
    std::ranges::sort(words, {}, &Word::spelling);
    return words;
}

}  // namespace

std::span<const Word> allWords() {
    static const std::vector<Word> words = sortedWords();
    return words;
}

std::span<const Word> wordsStartingWith(char letter) {
    const auto initial = [](const Word& word) { return word.spelling.front(); };
    return {std::ranges::lower_bound(allWords(), letter, {}, initial),
            std::ranges::upper_bound(allWords(), letter, {}, initial)};
}

}  // namespace inkey::syntax::microsoft
