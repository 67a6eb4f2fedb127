#include "interpreter/syntax/keyword.hpp"

#include <array>

#include "interpreter/syntax/characters.hpp"

namespace inkey::syntax {
namespace {

// clang-format off
constexpr std::size_t kKeywordCount = 256 - codeOf(Keyword::spectrum);
constexpr std::array<std::string_view, kKeywordCount> kSpellings = {
    "SPECTRUM", "PLAY",
    "RND", "INKEY$", "PI", "FN", "POINT", "SCREEN$", "ATTR", "AT", "TAB", "VAL$", "CODE", "VAL", "LEN", "SIN", "COS",
    "TAN", "ASN", "ACS", "ATN", "LN", "EXP", "INT", "SQR", "SGN", "ABS", "PEEK", "IN", "USR", "STR$", "CHR$", "NOT",
    "BIN", "OR", "AND", "<=", ">=", "<>", "LINE", "THEN", "TO", "STEP", "DEF FN", "CAT", "FORMAT", "MOVE", "ERASE",
    "OPEN #", "CLOSE #", "MERGE", "VERIFY", "BEEP", "CIRCLE", "INK", "PAPER", "FLASH", "BRIGHT", "INVERSE", "OVER",
    "OUT", "LPRINT", "LLIST", "STOP", "READ", "DATA", "RESTORE", "NEW", "BORDER", "CONTINUE", "DIM", "REM", "FOR",
    "GO TO", "GO SUB", "INPUT", "LOAD", "LIST", "LET", "PAUSE", "NEXT", "POKE", "PRINT", "PLOT", "RUN", "SAVE",
    "RANDOMIZE", "IF", "CLS", "DRAW", "CLEAR", "RETURN", "COPY",
};
// clang-format on

}  // namespace

std::string_view spelling(Keyword keyword) { return kSpellings[codeOf(keyword) - codeOf(Keyword::spectrum)]; }

bool spaceBefore(Keyword keyword) {
    return is128Keyword(codeOf(keyword)) || (keyword >= Keyword::logicalOr && isLetter(spelling(keyword).front()));
}

bool spaceAfter(Keyword keyword) {
    const char last = spelling(keyword).back();
    return is128Keyword(codeOf(keyword)) || (keyword >= Keyword::fn && (isLetter(last) || last == '$'));
}

}  // namespace inkey::syntax
