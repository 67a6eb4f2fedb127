// The places in memory that a program names.
#pragma once

#include "interpreter/program/constants.hpp"

namespace inkey::program {

struct Addresses {
    int first;
    int last;

    bool hold(int address) const { return address >= first && address <= last; }
};

/// The system variables that bear on what a program's text means.
namespace address {
constexpr Addresses kNextStatement = {23613, 23620};  ///< NEWPPC and NSPPC, and ERR SP by way of machine code.
constexpr Addresses kContinueAt = {23662, 23664};     ///< OLDPPC and OSPCC.
constexpr Addresses kDataPointer = {23639, 23640};    ///< DATADD.
constexpr Addresses kLowerScreenSize = {23659, 23659};
constexpr Addresses kFrames = {23672, 23674};
}  // namespace address

inline bool pokes(const syntax::Statement& statement, const Constants& constants, Addresses addresses) {
    return statement.command == syntax::Command::poke &&
           addresses.hold(constants.wholeValueOf(statement.operands[0]).value_or(0));
}

}  // namespace inkey::program
