#include "interpreter/live/activity.hpp"

#include "interpreter/program/addresses.hpp"
#include "interpreter/program/delay_loops.hpp"
#include "interpreter/runtime/basic/code.hpp"

namespace inkey::live {
namespace {

using program::Constants;
using runtime::Code;
using runtime::Index;
using syntax::Command;
using syntax::Expression;
using syntax::Op;
using syntax::Statement;

/// A Spectrum's clock is FRAMES, which its manual reads through a FN that calls another.
bool readsClock(const Code& code, const Statement& statement, int callsToFollow = 2) {
    return hasPart(statement, [&](const Expression& part) {
        if (part.op == Op::timer || part.op == Op::time) return true;
        if (part.op == Op::peek)
            return program::address::kFrames.holds(Constants().wholeValueOf(part.operands[0]).value_or(0));
        const runtime::Function* function = part.op == Op::call ? code.function(part.text) : nullptr;
        return function && callsToFollow > 0 && readsClock(code, code.statement(function->step), callsToFollow - 1);
    });
}

bool watchesClock(const Code& code, Index step) {
    return factsOf(code[step].command).effect != syntax::Effect::seed && readsClock(code, code.statement(step));
}

/// The clock says how long a loop that watches it lasts, however many turns that takes.
Activity activityOfDelay(const Code& code, Index first, Index last) {
    for (Index step = first; step <= last; ++step)
        if (watchesClock(code, step)) return {Activity::Kind::readingClock};
    return {Activity::Kind::delaying, static_cast<int>(last - first) + !isFor(code[first].command)};
}

Activity activityAt(const Code& code, Index step) {
    using Kind = Activity::Kind;
    const Command command = code[step].command;
    if (watchesClock(code, step)) return {Kind::readingClock};
    const bool isInProgram = step < code.end();
    const Index start = isInProgram ? 0 : code.direct();
    if (const auto loop = delayLoopAround(isInProgram ? code.outline() : code.commandOutline(), step - start))
        return activityOfDelay(code, start + loop->first, start + loop->last);
    const bool computes = command == Command::let || command == Command::ifThen || command == Command::read ||
                          command == Command::poke;
    return {computes ? Kind::computing : Kind::other};
}

}  // namespace

Activity ActivityFinder::find(const runtime::Machine& machine) {
    if (code_ != machine.code) {
        code_ = machine.code;
        known_.clear();
    }
    const auto [entry, isNew] = known_.try_emplace(machine.current);
    if (isNew) entry->second = activityAt(*code_, machine.current);
    return entry->second;
}

}  // namespace inkey::live
