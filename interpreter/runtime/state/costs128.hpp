// What 128 BASIC's work costs. tests/clock/clock.py fits these figures.
#pragma once

#include <array>
#include <utility>

#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::runtime::cost128 {

using syntax::Command;

/// 128 BASIC has the 48K's ROM do a statement's work, so it adds only the cost of changing ROMs, which it does
/// several times in each. That depends on the command alone.
constexpr Ticks kOtherStatement = 4640;
constexpr std::array<std::pair<Command, Ticks>, 22> kStatements = {{
    {Command::empty, 1730},         {Command::rem, 2890},       {Command::let, 6100},     {Command::ifThen, 4910},
    {Command::forLoop, 7590},       {Command::next, 6730},      {Command::goTo, 5500},    {Command::goSub, 6860},
    {Command::returnFromSub, 4000}, {Command::read, 4190},      {Command::restore, 4300}, {Command::data, 4220},
    {Command::print, 5660},         {Command::colour, 4470},    {Command::poke, 4950},    {Command::plot, 5180},
    {Command::draw, 5220},          {Command::play, 8880},      {Command::save, 25'500},  {Command::load, 28'000},
    {Command::erase, 16'700},       {Command::catalogue, 7020},
}};

constexpr Ticks ofStatement(Command command) {
    for (const auto& [each, ticks] : kStatements)
        if (each == command) return ticks;
    return kOtherStatement;
}

constexpr Ticks kReadItem = 2950;  ///< READ changes ROMs for each of its variables as well.

// PLAY. The ROM's waits allow for some of this work, but not for all of it.
constexpr Ticks kString = 3780;
constexpr Ticks kPassage = 5120;  ///< Each time that any voice changes its note.
constexpr Ticks kVoice = 224;     ///< What each voice adds to that, twice over.
constexpr Ticks kNote = 749;
constexpr Ticks kCommand = 755;
constexpr Ticks kLengths = 1340;  ///< More, for finding that notes come next.
constexpr Ticks kBracket = 303;
constexpr Ticks kCommentCharacter = 331;
constexpr Ticks kNumber = 293;
constexpr Ticks kDigit = 412;
constexpr Ticks kTempo = 32'200;
constexpr Ticks kMidiByte = 983;
constexpr Ticks kAroundDelay = 133;  ///< In each 96th of a semibreve.
constexpr Ticks kChipWrite = 120;    ///< Counted from its instructions, not fitted.

// The RAM disc.
constexpr Ticks kDiscEntry = 256;  ///< Passing a file on the way to another.
constexpr Ticks kDiscByte = 51;
constexpr Ticks kBufferedByte = 58;
constexpr Ticks kMovedByte = 177;
constexpr Ticks kListedCharacter = 831;
constexpr Ticks kSortedEntry = 453;

}  // namespace inkey::runtime::cost128
