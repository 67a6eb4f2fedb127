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
constexpr Ticks kOtherStatement = 4000;
constexpr std::array<std::pair<Command, Ticks>, 22> kStatements = {{
    {Command::empty, 1000},         {Command::rem, 3000},       {Command::let, 6000},     {Command::ifThen, 4000},
    {Command::forLoop, 4000},       {Command::next, 6000},      {Command::goTo, 4000},    {Command::goSub, 4000},
    {Command::returnFromSub, 4000}, {Command::read, 4000},      {Command::restore, 4000}, {Command::data, 4000},
    {Command::print, 4000},         {Command::colour, 4000},    {Command::poke, 4000},    {Command::plot, 4000},
    {Command::draw, 4000},          {Command::play, 8000},      {Command::save, 12'000},  {Command::load, 12'000},
    {Command::erase, 8000},         {Command::catalogue, 8000},
}};

constexpr Ticks ofStatement(Command command) {
    for (const auto& [each, ticks] : kStatements)
        if (each == command) return ticks;
    return kOtherStatement;
}

// PLAY. The ROM's waits allow for some of this work, but not for all of it.
constexpr Ticks kString = 2500;
constexpr Ticks kPassage = 4500;  ///< Each time that any voice changes its note.
constexpr Ticks kVoice = 400;     ///< What each voice adds to that, twice over.
constexpr Ticks kNote = 1500;
constexpr Ticks kCommand = 900;
constexpr Ticks kDigit = 450;
constexpr Ticks kTempo = 20'000;
constexpr Ticks kMidiByte = 1250;
constexpr Ticks kChipWrite = 120;

// The RAM disc.
constexpr Ticks kDiscEntry = 250;  ///< Passing a file on the way to another.
constexpr Ticks kDiscByte = 55;
constexpr Ticks kBufferedByte = 60;
constexpr Ticks kMovedByte = 500;
constexpr Ticks kListedCharacter = 900;
constexpr Ticks kSortedEntry = 500;

}  // namespace inkey::runtime::cost128
