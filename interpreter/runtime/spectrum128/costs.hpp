// What 128 BASIC's work costs. tests/spectrum128/clock.py fits these figures, and writes them here.
#pragma once

#include <array>
#include <utility>

#include "interpreter/runtime/clock.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::runtime::cost128 {

using syntax::Command;

/// 128 BASIC has the 48K's ROM do a statement's work, so it adds only the cost of changing ROMs, which it does
/// several times in each. That depends on the command alone.
constexpr Ticks kOtherStatement = 4660;
constexpr std::array<std::pair<Command, Ticks>, 22> kStatements = {{
    {Command::empty, 1730},         {Command::rem, 2920},       {Command::let, 6120},     {Command::ifThen, 4950},
    {Command::forLoop, 7620},       {Command::next, 6730},      {Command::goTo, 5530},    {Command::goSub, 6890},
    {Command::returnFromSub, 4000}, {Command::read, 7100},      {Command::restore, 4330}, {Command::data, 4240},
    {Command::print, 5690},         {Command::colour, 4490},    {Command::poke, 4980},    {Command::plot, 5200},
    {Command::draw, 5250},          {Command::play, 13'600},    {Command::save, 25'600},  {Command::load, 28'200},
    {Command::erase, 16'500},       {Command::catalogue, 7040},
}};

constexpr Ticks ofStatement(Command command) {
    for (const auto& [each, ticks] : kStatements)
        if (each == command) return ticks;
    return kOtherStatement;
}

// PLAY. The ROM's waits allow for some of this work, but not for all of it.
constexpr Ticks kString = 3290;
constexpr Ticks kPassage = 596;  ///< Each time that any voice changes its note.
constexpr Ticks kVoice = 688;    ///< What each voice adds to that, twice over.
constexpr Ticks kNote = 2510;
constexpr Ticks kCommand = 730;
constexpr Ticks kDigit = 452;
constexpr Ticks kTempo = 31'700;
constexpr Ticks kMidiByte = 943;
constexpr Ticks kAroundDelay = 294;  ///< In each 96th of a semibreve.
constexpr Ticks kChipWrite = 120;    ///< Counted from its instructions, not fitted.

// The RAM disc.
constexpr Ticks kDiscEntry = 549;  ///< Passing a file on the way to another.
constexpr Ticks kDiscByte = 51;
constexpr Ticks kBufferedByte = 58;
constexpr Ticks kMovedByte = 173;
constexpr Ticks kListedCharacter = 1000;
constexpr Ticks kSortedEntry = 447;

}  // namespace inkey::runtime::cost128
