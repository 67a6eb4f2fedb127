#include "interpreter/program/addresses.hpp"

namespace inkey::program {
namespace {

using syntax::Expression;

std::vector<Operand> addressOperands(const Outline& outline) {
    std::vector<Operand> operands;
    for (StepIndex index = 0; index < outline.end(); ++index) {
        const Step& step = outline[index];
        if (step.command == syntax::Command::poke) operands.push_back({index, &step.operands.front()});
        if (step.tapeForm == syntax::TapeForm::code && step.operands.size() > 1)
            operands.push_back({index, &step.operands[1]});
        forEachExpression(step, [&](const Expression& part) {
            if (part.op == syntax::Op::peek || part.op == syntax::Op::usr)
                operands.push_back({index, &part.operands.front()});
        });
    }
    return operands;
}

void addConstantParts(Operand operand, const Constants& constants, std::vector<NamedAddress>& named) {
    if (const std::optional<int> address = constants.wholeValueOf(*operand.expression))
        return named.push_back({operand, *address});
    for (const Expression& part : operand.expression->operands)
        addConstantParts({operand.step, &part}, constants, named);
}

}  // namespace

bool pokes(const syntax::Statement& statement, const Constants& constants, Addresses addresses) {
    return statement.command == syntax::Command::poke &&
           addresses.holds(constants.wholeValueOf(statement.operands[0]).value_or(0));
}

std::vector<NamedAddress> namedAddresses(const Outline& outline, const Constants& constants) {
    std::vector<NamedAddress> named;
    for (const Operand& operand : withOrigins(outline, addressOperands(outline)))
        addConstantParts(operand, constants, named);
    return named;
}

}  // namespace inkey::program
