// Expressions, in pasmo's precedence and its unsigned 16 bits.
#pragma once

#include <string>

#include "interpreter/assembler/tokens.hpp"

namespace inkey::assembler {

/// What the line in hand may ask of the assembler.
class Surroundings {
public:
    virtual ~Surroundings() = default;
    /// Where the line begins.
    virtual int here() const = 0;
    virtual int valueOf(const std::string& name) = 0;
    virtual bool isDefined(const std::string& name) const = 0;
    /// For a wrong value, which a later pass may put right. The line goes on, and so keeps its size.
    virtual void complain(std::string cause) = 0;
};

int evaluate(Cursor& cursor, Surroundings& context);

/// Complains unless the value's high byte is all zeros or all ones.
char asByte(int value, Surroundings& context);

}  // namespace inkey::assembler
