// BASIC that is typed at a program: at its prompt, in the debugger, or in a test script.
#pragma once

#include <string_view>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::driver {

/// Statements, typed in UTF-8, as the program would store them: in its dialect, and knowing the
/// names of its vocabulary, which learns any new ones. The offsets are into `typed`.
syntax::Tokenised readTyped(const syntax::Program& program, syntax::Vocabulary& vocabulary, std::string_view typed,
                            syntax::Escapes escapes);

/// These throw UserError.
syntax::Expression readExpression(const syntax::Program& program, std::string_view typed);
/// What would follow LET. The statement's operands are the target and the value.
syntax::Statement readAssignment(const syntax::Program& program, std::string_view typed);

}  // namespace inkey::driver
