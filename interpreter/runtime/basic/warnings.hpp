#pragma once

#include <string_view>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// What is said when a program meets a fault of the ROM: what has happened, and how to write it safely.
namespace fault {
constexpr std::string_view kStr =
    "as on a Spectrum, STR$ of a number between -1 and 1 has lost the value to its left: LET a variable hold the "
    "STR$ first";
constexpr std::string_view kScreen =
    "as on a Spectrum, SCREEN$ has lost the value to its left: LET a variable hold the SCREEN$ first";
constexpr std::string_view kNestedCall =
    "as on a Spectrum, a FN inside a call of itself has overwritten that call's parameters: LET a variable hold "
    "the inner FN first, or in a DEF FN use each parameter before the inner call gives it a value";
constexpr std::string_view kSum =
    "as on a Spectrum, whole numbers that add up to -65536 have given a number that acts as 0 or -1E-38: divide "
    "one of them by 1, as in a/1-b";
constexpr std::string_view kInt =
    "as on a Spectrum, INT of a number near -65536 has given -1 or -1E-38: write INT (x+1E5)-1E5";
constexpr std::string_view kRounding =
    "as on a Spectrum, -65536 has been taken for 0, though it is out of range: test the number first";
constexpr std::string_view kRight = "as on a Spectrum, CHR$ 9 has not moved right: use AT, or OVER 1 and a space";
constexpr std::string_view kLeftSticks =
    "as on a Spectrum, CHR$ 8 has not gone back from the second row to the first: use AT";
constexpr std::string_view kLeftEscapes =
    "as on a Spectrum, CHR$ 8 has left the top of the screen, where printing spoils the colours and the program: "
    "use AT";
constexpr std::string_view kClose =
    "closing a stream that is not open can crash a Spectrum, though it does nothing here: OPEN # it first";
constexpr std::string_view kReseeding =
    "on a Spectrum this RANDOMIZE USR starts RND again from the clock at each call, so that its numbers repeat or "
    "creep; here the seed is pinned: call the code with LET z=USR";
}  // namespace fault

/// The Microsoft dialect has none.
bool hasRomFaults(const Machine& machine);

/// Tells the user of something in the running statement, unless it has been said before.
void warnOnce(Machine& machine, std::string_view message);

}  // namespace inkey::runtime
