// The keywords, each of which a Spectrum stores as one byte.
#pragma once

#include <cstdint>
#include <string_view>

namespace inkey::syntax {

// clang-format off
enum class Keyword : std::uint8_t {
    spectrum = 163, play,  ///< Only 128 BASIC has these two. In 48 BASIC their codes are the UDGs T and U.
    rnd, inkey, pi, fn, point, screen, attr, at, tab, valString, code, val, len, sin, cos, tan, asn, acs, atn,
    ln, exp, integer, sqr, sgn, abs, peek, in, usr, str, chr, logicalNot, bin, logicalOr, logicalAnd, lessOrEqual,
    greaterOrEqual, notEqual, line, then, to, step, defFn, cat, format, move, erase, open, close, merge, verify,
    beep, circle, ink, paper, flash, bright, inverse, over, out, lprint, llist, stop, read, data, restore,
    newProgram, border, continueRun, dim, rem, forLoop, goTo, goSub, input, load, list, let, pause, next, poke,
    print, plot, run, save, randomize, ifThen, cls, draw, clear, returnFromSub, copy,
};
// clang-format on

constexpr int kFirstKeyword = static_cast<int>(Keyword::rnd);

constexpr int codeOf(Keyword keyword) { return static_cast<int>(keyword); }
constexpr bool isKeyword(int code) { return code >= kFirstKeyword; }
constexpr bool is128Keyword(int code) { return code == codeOf(Keyword::spectrum) || code == codeOf(Keyword::play); }

/// As LIST prints it, such as "GO TO" or "OPEN #".
std::string_view spelling(Keyword keyword);

/// Whether the ROM prints a space before the keyword, unless it has just printed one.
bool spaceBefore(Keyword keyword);
bool spaceAfter(Keyword keyword);

}  // namespace inkey::syntax
