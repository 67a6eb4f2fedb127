// Finds where a program uses what only 128 BASIC has.
#pragma once

#include <optional>
#include <string_view>

#include "interpreter/syntax/program.hpp"
#include "interpreter/syntax/tree.hpp"

namespace inkey::syntax {

/// Such as "PLAY" or "the RAM disc". Empty for a statement that a 48K has too.
std::string_view featureOf128(const Statement& statement);

/// The first such statement in a Sinclair Line's text.
std::optional<Statement> first128Statement(std::string_view text);

bool uses128Basic(const Program& program);

}  // namespace inkey::syntax
