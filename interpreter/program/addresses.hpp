// The places in memory that a program names.
#pragma once

#include <array>
#include <vector>

#include "interpreter/program/constants.hpp"
#include "interpreter/program/uses.hpp"
#include "interpreter/tape/preload.hpp"

namespace inkey::program {

struct Addresses {
    int first;
    int last = first;

    constexpr bool holds(int address) const { return address >= first && address <= last; }
};

/// The system variables that bear on what a program's text means.
namespace address {
constexpr Addresses kNextStatement = {23613, 23620};  ///< NEWPPC and NSPPC, and ERR SP by way of machine code.
constexpr Addresses kContinueAt = {23662, 23664};     ///< OLDPPC and OSPCC.
/// NEWPPC, PPC and OLDPPC.
constexpr std::array<Addresses, 3> kLineNumbers = {{{23618, 23619}, {23621, 23622}, {23662, 23663}}};
constexpr Addresses kStartOfProgram = {23635, 23636};  ///< PROG, which holds kProgram.
constexpr Addresses kDataPointer = {23639, 23640};     ///< DATADD.
constexpr Addresses kLowerScreenSize = {23659};
constexpr Addresses kFrames = {23672, 23674};
constexpr int kProgram = tape::kProgramStart;
}  // namespace address

bool pokes(const syntax::Statement& statement, const Constants& constants, Addresses addresses);

struct NamedAddress : Operand {
    int address = 0;
};

/// Each constant that may go to make the address of a PEEK, a POKE, a USR or a block of CODE, such as the 23760 of
/// FOR a=23760 TO n: POKE a+1,0. Offsets and factors are among them.
std::vector<NamedAddress> namedAddresses(const Outline& outline, const Constants& constants);

}  // namespace inkey::program
