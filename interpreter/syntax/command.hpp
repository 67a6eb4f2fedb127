// The commands, and the facts about each that every tool goes by. commands.inc has a row for each.
#pragma once

#include <array>
#include <cstdint>

namespace inkey::syntax {

enum class Command : std::uint8_t {
#define COMMAND(name, flow, sets, lines, effect) name,
#include "interpreter/syntax/commands.inc"
#undef COMMAND
};

/// What runs after it.
enum class Flow : std::uint8_t {
    inert,  ///< The next statement, and this one does nothing where it stands.
    onward,
    test,      ///< The next statement if its condition holds.
    skipLine,  ///< The next line.
    jump,
    mayJump,  ///< One of its lines, or the next statement.
    call,
    comeBack,
    openLoop,
    closeLoop,
    halt,
    unknown,  ///< The next statement, or any line.
};

/// The operands that it gives a value to.
enum class Sets : std::uint8_t {
    none,
    first,
    every,
    inputs,  ///< Those of its `input` and `inputLine` items.
    array,   ///< The second, if its tape form is `array`.
};

/// The operands that are line numbers.
enum class Lines : std::uint8_t {
    none,
    every,
    afterFirst,
    autostart,  ///< The second, if its tape form is `program`.
};

/// What it does beyond the variables, the DATA and the choice of the next statement.
enum class Effect : std::uint8_t {
    none,
    seed,
    screen,  ///< Or another stream.
    sound,
    keys,    ///< It waits for them, and may also print.
    memory,  ///< Or a port.
    files,   ///< Or a listing of the program.
    reset,   ///< It forgets the variables and the GO SUBs.
};

struct CommandFacts {
    Flow flow;
    Sets sets;
    Lines lines;
    Effect effect;
};

inline constexpr std::array kCommandFacts = {
#define COMMAND(name, flow, sets, lines, effect) CommandFacts{Flow::flow, Sets::sets, Lines::lines, Effect::effect},
#include "interpreter/syntax/commands.inc"
#undef COMMAND
};

constexpr const CommandFacts& factsOf(Command command) { return kCommandFacts[static_cast<std::size_t>(command)]; }

constexpr bool isInert(Command command) { return factsOf(command).flow == Flow::inert; }
constexpr bool isFor(Command command) { return factsOf(command).flow == Flow::openLoop; }
constexpr bool isNext(Command command) { return factsOf(command).flow == Flow::closeLoop; }
constexpr bool isCall(Command command) { return factsOf(command).flow == Flow::call; }

}  // namespace inkey::syntax
