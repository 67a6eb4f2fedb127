// A program as the compiler leaves it: machine code, and where in that the statements and the variables are.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "interpreter/tape/preload.hpp"

namespace inkey::tape {

struct LoadedProgram;

struct Compiled {
    /// How a variable, or each of its elements, is kept. The compiler's library knows these by their order.
    enum class Form {
        value,  ///< The ROM's five bytes.
        byte,
        unsignedWord,
        signedWord,
        /// 0 if it does not exist, 1 for a string or 2 for an array; then its address, its length and its room.
        descriptor,
    };

    struct Variable {
        std::string name;  ///< Such as "total", "a()" or "a$".
        Form form = Form::value;
        int address = 0;
        int flag = 0;            ///< The address of a byte that is 0 until it exists, if there is one.
        std::vector<int> sizes;  ///< Of an array that has no descriptor.
        bool isVolatile =
            false;  ///< It may be set from outside, and then a string has some `spare` bytes to go in.
        int spare = 0;
    };
    static constexpr std::size_t kSpareBytes = 255;

    /// It may be loaded anywhere low in memory, and is called at its first byte.
    std::string code;
    std::string assembly;
    /// Where each step's code begins as it runs, and where the last one's ends.
    std::vector<int> stepAddresses;
    int stackBase = 0;  ///< The address of the word that points just above its GO SUBs.
    int floatingBegins = 0;
    int floatingEnds = 0;
    int refusal = 0;  ///< Where it gives report A on coming to something that only BASIC can do.
    std::vector<Variable> variables;
    std::bitset<kMemorySize> stepStarts;  ///< The same as `stepAddresses`, for a quick test.
};

/// Puts in place of a compiled program's lines one that calls its code, which it keeps as a string.
void replaceWithCompiled(LoadedProgram& program);

}  // namespace inkey::tape
