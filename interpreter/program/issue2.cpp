#include "interpreter/program/issue2.hpp"

#include "interpreter/program/constants.hpp"
#include "interpreter/program/uses.hpp"

namespace inkey::program {
namespace {

using syntax::Expression;
using syntax::Op;

/// A row of five keys reads from 31 below `idle` up to it.
std::optional<StepIndex> findKeysComparedWith(const Outline& outline, int idle) {
    const Constants constants;
    std::vector<Operand> compared;
    for (StepIndex index = 0; index < outline.end(); ++index)
        forEachExpression(outline[index], [&](const Expression& part) {
            if (part.op != Op::equal && part.op != Op::notEqual) return;
            for (const std::size_t side : {0, 1})
                if ((constants.wholeValueOf(part.operands[side]).value_or(0) | 31) == idle)
                    compared.push_back({index, &part.operands[1 - side]});
        });
    const auto readsKeys = [&](const Expression& part) {
        return part.op == Op::in && constants.wholeValueOf(part.operands[0]).value_or(0) % 2 == 0;
    };
    for (const Operand& origin : withOrigins(outline, std::move(compared)))
        if (hasPart(*origin.expression, readsKeys)) return origin.step;
    return std::nullopt;
}

}  // namespace

// OUT can make a later Spectrum read the same.
std::optional<StepIndex> findIssue2Keys(const Outline& outline) {
    const std::optional<StepIndex> found = findKeysComparedWith(outline, 255);
    return found && !outline.has(syntax::Command::out) && !findKeysComparedWith(outline, 191) ? found
                                                                                              : std::nullopt;
}

}  // namespace inkey::program
