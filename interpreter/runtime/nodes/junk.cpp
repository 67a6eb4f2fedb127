// Statements that do not parse, which only a tape or a POKE can give. The ROM obeys a statement as it reads it, and
// looks at what is left only if the statement has not jumped.
#include <fmt/format.h>

#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/nodes/functions.hpp"
#include "interpreter/runtime/nodes/statements.hpp"

namespace inkey::runtime {
namespace {

using syntax::Command;
using syntax::Statement;

/// Such a statement jumps even if it goes to the very next one.
bool alwaysJumps(const Statement& statement) {
    const syntax::Flow flow = factsOf(statement.command).flow;
    return flow == syntax::Flow::jump || flow == syntax::Flow::call || flow == syntax::Flow::comeBack ||
           (statement.command == Command::load && statement.tapeForm == syntax::TapeForm::program);
}

class BeforeJunk final : public Action {
public:
    BeforeJunk(Binder& binder, const Statement& start, std::string cause)
        : start_(bindStatement(binder, start)),
          step_(binder.step()),
          jumps_(alwaysJumps(start)),
          callsCode_(binder.callsCode()),
          cause_(std::move(cause)) {}

    Index run(Machine& machine, Index step) const override { return goOn(machine, start_->run(machine, step)); }

    Index resume(Machine& machine, Suspension& ended) const override {
        return goOn(machine, start_->resume(machine, ended));
    }

private:
    Index goOn(const Machine& machine, Index next) const {
        if (next != step_ + 1 || jumps_ || (callsCode_ && codeHasSkippedJunk(machine))) return next;
        fail(ReportCode::nonsense, cause_);
    }

    /// Machine code may read the junk as its parameters, or order a jump.
    static bool codeHasSkippedJunk(const Machine& machine) {
        const std::optional<std::string_view> unread = unreadText(machine);
        return (unread && unread->find_first_not_of(' ') == unread->npos) ||
               machine.memory.byte(sys::kNsppc) < 0x80;
    }

    ActionPtr start_;
    Index step_;
    bool jumps_;
    bool callsCode_;
    std::string cause_;
};

}  // namespace

ActionPtr bindNonsense(Binder& binder, const Statement& statement) {
    if (!statement.beforeJunk.empty())
        return std::make_unique<BeforeJunk>(binder, statement.beforeJunk[0], statement.cause);
    return action([cause = statement.cause](Machine&) { fail(ReportCode::nonsense, cause); });
}

NumberPtr bindUnreadable(Binder& binder, const syntax::Expression& junk) {
    std::vector<Formula> parts;
    for (const syntax::Expression& part : junk.operands) parts.push_back(binder.operand(part));
    // DATA and DEF FN are read from elsewhere, so the report does not name their line.
    const BoundStatement& step = binder.code()[binder.step()];
    std::string cause = junk.text;
    if (syntax::isInert(step.command))
        cause = fmt::format("the {} in line {} cannot be read: {}",
                            step.command == Command::data ? "DATA" : "DEF FN", step.place.line, cause);
    return numberNode([parts = std::move(parts), cause](Machine& machine) -> Number {
        for (const Formula& part : parts) part.evaluate(machine);
        fail(ReportCode::nonsense, cause);
    });
}

}  // namespace inkey::runtime
