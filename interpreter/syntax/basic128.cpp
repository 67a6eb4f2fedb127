#include "interpreter/syntax/basic128.hpp"

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/parser.hpp"

namespace inkey::syntax {
namespace {

/// Spares most lines a parse.
bool mayUse128Basic(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is128Keyword(byteOf(text[at]))) return true;
        if (text[at] == '!' && at > 0 && !isLetter(text[at - 1])) return true;
    }
    return false;
}

}  // namespace

std::string_view featureOf128(const Statement& statement) {
    if (statement.command == Command::play) return "PLAY";
    if (statement.command == Command::spectrum) return "SPECTRUM";
    return statement.onRamDisc ? "the RAM disc" : "";
}

std::optional<Statement> first128Statement(std::string_view text) {
    if (!mayUse128Basic(text)) return std::nullopt;
    for (Statement& statement : parseLine(text).statements)
        if (!featureOf128(statement).empty()) return std::move(statement);
    return std::nullopt;
}

bool uses128Basic(const Program& program) {
    return program.dialect == Dialect::sinclair && std::ranges::any_of(program.lines, [](const Line& line) {
               return first128Statement(line.text).has_value();
           });
}

}  // namespace inkey::syntax
