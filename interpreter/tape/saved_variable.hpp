// Variables in the form that a Spectrum keeps them in memory and saves them with a program.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/number/number.hpp"

namespace inkey::tape {

struct SavedVariable {
    enum class Kind { number, loop, string, numberArray, characterArray };

    Kind kind = Kind::number;
    std::string name;                     ///< In lower case, with the $ of a string.
    std::vector<int> sizes;               ///< An array's dimensions.
    std::vector<number::Number> numbers;  ///< The value; a loop's value, limit and step; an array's elements.
    std::string characters;
    int loopLine = 0;  ///< Where NEXT goes: the line of the FOR, and the statement after it.
    int loopStatement = 0;

    bool operator==(const SavedVariable&) const = default;
};

/// An array is its name byte, two bytes of length, and then exactly the data of SAVE ... DATA.
std::string encodeVariables(const std::vector<SavedVariable>& variables);

/// Reads until the bytes end or stop making sense; `bytes` is left holding what was not read.
std::vector<SavedVariable> decodeVariables(std::string_view& bytes);

}  // namespace inkey::tape
