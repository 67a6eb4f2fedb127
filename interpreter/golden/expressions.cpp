#include "interpreter/golden/expressions.hpp"

#include <fmt/core.h>

#include "interpreter/golden/script.hpp"
#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/probe.hpp"
#include "interpreter/session/describe.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::golden {
namespace {

std::string asStored(const syntax::Program& program, std::string_view typed) {
    if (program.dialect != syntax::Dialect::sinclair) return syntax::unescape(typed, syntax::Escapes::none);
    return syntax::tokenise(typed, syntax::vocabularyOf(program));
}

runtime::Value valueOf(runtime::Machine& machine, const syntax::Expression& expression) {
    machine.giveUpAt = machine.clock.now + kDefaultTimeout;
    return runtime::Probe(expression).evaluate(machine);
}

std::string sidesOf(runtime::Machine& machine, const syntax::Expression& condition) {
    // That is how the Microsoft dialect makes a true comparison -1.
    if (condition.op == syntax::Op::negate) return sidesOf(machine, condition.operands[0]);
    if (condition.op < syntax::Op::equal || condition.op > syntax::Op::greaterOrEqual) return "";
    return fmt::format(": the left side is {} and the right is {}",
                       session::valueAsText(valueOf(machine, condition.operands[0])),
                       session::valueAsText(valueOf(machine, condition.operands[1])));
}

template <typename Work>
void explainingFailure(std::string_view typed, Work work) {
    try {
        work();
    } catch (const syntax::SyntaxError& error) {
        throw std::invalid_argument(fmt::format("cannot read {}: {}", typed, error.message));
    } catch (const runtime::Report& report) {
        throw std::invalid_argument(fmt::format("cannot work out {}: {}", typed, session::explain(report)));
    }
}

}  // namespace

void requireTrue(runtime::Machine& machine, std::string_view condition) {
    explainingFailure(condition, [&] {
        const syntax::Program& program = machine.code->program();
        const syntax::Expression expression =
            syntax::parseExpression(asStored(program, condition), program.dialect);
        if (expression.type != syntax::Type::number)
            throw syntax::SyntaxError{0, "compare the string with something"};
        if (std::get<number::Number>(valueOf(machine, expression)).toDouble() == 0)
            throw std::invalid_argument(fmt::format("{} is false{}", condition, sidesOf(machine, expression)));
    });
}

void carryOutAssignment(runtime::Machine& machine, std::string_view assignment) {
    explainingFailure(assignment, [&] {
        const syntax::Program& program = machine.code->program();
        const syntax::ParsedLine line =
            syntax::parseLine(asStored(program, fmt::format("LET {}", assignment)), program.dialect);
        if (!line.errors.empty()) throw syntax::SyntaxError(line.errors[0]);
        if (line.statements.size() != 1 || line.statements[0].operands.size() != 2)
            throw syntax::SyntaxError{0, "let takes one assignment"};
        const std::vector<syntax::Expression>& sides = line.statements[0].operands;
        runtime::assign(machine, sides[0], valueOf(machine, sides[1]));
    });
}

}  // namespace inkey::golden
