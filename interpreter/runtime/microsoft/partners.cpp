#include "interpreter/runtime/microsoft/partners.hpp"

#include <algorithm>

namespace inkey::runtime::microsoft {

void Partners::startLine(int number) {
    ifs_.clear();
    if (number != Place::kDirectLine) return;
    fors_.clear();
    whiles_.clear();
}

void Partners::note(const syntax::Statement& statement, Index step) {
    using syntax::Command;
    if (statement.command == Command::ifThen) ifs_.push_back(step);
    if (statement.command == Command::stackedFor) fors_.push_back({step, statement.operands[0].text});
    if (statement.command == Command::stackedNext) closeLoop(statement, step);
    if (statement.command == Command::whileLoop) whiles_.push_back({step, followsAwait_ ? step - 1 : step});
    if (statement.command == Command::wend) closeWhile(step);
    followsAwait_ = statement.command == Command::awaitKeys;
    if (statement.command != Command::orElse || ifs_.empty()) return;
    partners_[ifs_.back()] = step;
    ifs_.pop_back();
}

void Partners::closeWhile(Index step) {
    if (whiles_.empty()) return;
    partners_[whiles_.back().step] = step;
    partners_[step] = whiles_.back().start;
    whiles_.pop_back();
}

void Partners::closeLoop(const syntax::Statement& next, Index step) {
    const auto open = std::find_if(fors_.rbegin(), fors_.rend(), [&](const OpenFor& loop) {
        return next.operands.empty() || loop.variable == next.operands[0].text;
    });
    if (open == fors_.rend()) return;
    partners_[open->step] = step;
    fors_.erase(open.base() - 1, fors_.end());
}

std::optional<Index> Partners::of(Index step) const {
    const auto entry = partners_.find(step);
    return entry == partners_.end() ? std::nullopt : std::optional(entry->second);
}

}  // namespace inkey::runtime::microsoft
