#include "interpreter/convert/jumps.hpp"

#include <algorithm>
#include <span>

#include "interpreter/syntax/parser.hpp"

namespace inkey::convert {
namespace {

using syntax::Command;
using syntax::Expression;

std::span<const Expression> lineOperands(const syntax::Statement& statement) {
    const std::span<const Expression> operands = statement.operands;
    switch (statement.command) {
    case Command::goTo:
    case Command::goSub:
    case Command::run:
    case Command::restore:
    case Command::list:
    case Command::llist: return operands;
    case Command::onGoTo:
    case Command::onGoSub: return operands.subspan(1);
    case Command::save:
        return operands.subspan(statement.tapeForm == syntax::TapeForm::program ? 1 : operands.size());
    default: return {};
    }
}

}  // namespace

std::vector<Expression> jumpTargets(std::string_view text, syntax::Dialect dialect) {
    std::vector<Expression> targets;
    for (const syntax::Statement& statement : syntax::parseLine(text, dialect).statements)
        std::ranges::copy(lineOperands(statement), std::back_inserter(targets));
    return targets;
}

}  // namespace inkey::convert
