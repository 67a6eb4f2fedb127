// Every keyword of GW-BASIC, and what inkey makes of it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace inkey::syntax::microsoft {

enum class Standing : std::uint8_t {
    reserved,     ///< Never a name.
    yielding,     ///< Older BASICs lacked it, so it is a name in a program that assigns to it.
    unsupported,  ///< It too can be a name, and is otherwise an error.
};

struct Word {
    std::string_view spelling;
    Standing standing;
};

/// In alphabetical order, so a word comes after any that it starts with.
std::span<const Word> allWords();
/// The letter is a capital.
std::span<const Word> wordsStartingWith(char letter);

}  // namespace inkey::syntax::microsoft
