// Finds the line numbers that a program refers to.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "interpreter/syntax/tree.hpp"
#include "interpreter/tape/loaded_program.hpp"

namespace inkey::convert {

/// The operands of GO TO, RESTORE and the like. Sinclair's can be any expression; Microsoft's are always digits.
std::span<const syntax::Expression> lineOperands(const syntax::Statement& statement);

struct Jump {
    enum class Kind {
        written,   ///< The span is that of the number, with any hidden number.
        computed,  ///< The number is not there to be changed.
        unparsed,  ///< A statement that does not parse, and so may hold a jump.
    };
    Kind kind = Kind::written;
    syntax::Span span;
    int target = 0;
};

/// For each line, in the order of its text. The 500 of LET walk=500 counts, if walk is used for nothing but jumps.
std::vector<std::vector<Jump>> findJumps(const tape::LoadedProgram& loaded);

}  // namespace inkey::convert
