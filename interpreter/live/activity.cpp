#include "interpreter/live/activity.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "interpreter/program/addresses.hpp"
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
using Names = std::set<std::string>;

/// In statements: the longest delay loop, and how far past one its results are looked for.
constexpr Index kLongestLoop = 10;
constexpr Index kLookAhead = 4;

bool isSimpleVariable(const Expression& part) { return isVariable(part.op) && part.operands.empty(); }

/// Such as 20, or VAL "20" and SGN PI, which are ways to write a number in fewer bytes.
bool isConstant(const Expression& part) { return part.op == Op::stringLiteral || Constants().numberOf(part); }

template <typename Tree>
bool mentions(const Tree& tree, const Names& names) {
    return hasPart(tree,
                   [&](const Expression& part) { return isSimpleVariable(part) && names.contains(part.text); });
}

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

struct Loop {
    Index first = 0;
    Index last = 0;
};

/// Where a NEXT or a GO TO may go back to.
std::optional<Index> startOfLoop(const Code& code, Index last) {
    if (code[last].command == Command::wend) return code.partnerOf(last);
    if (isNext(code[last].command)) {
        for (Index back = 1; back <= std::min(last, kLongestLoop); ++back)
            if (isFor(code[last - back].command)) return last - back;
    } else if (code[last].command == Command::goTo) {
        if (const auto line = Constants().wholeValueOf(code.statement(last).operands[0]))
            return code.jumpTo(*line).to;
    }
    return std::nullopt;
}

/// The innermost, if it is short.
std::optional<Loop> loopAround(const Code& code, Index step) {
    for (Index last = step; last < step + kLongestLoop && code[last].action; ++last) {
        const std::optional<Index> first = startOfLoop(code, last);
        if (first && *first <= step && last - *first <= kLongestLoop) return Loop{*first, last};
    }
    return std::nullopt;
}

/// Such as n=n+1.
bool isCount(const Statement& assignment) {
    const Expression& assigned = assignment.operands[1];
    const Expression& value = assigned.op == Op::sixteenBit ? assigned.operands[0] : assigned;
    return (value.op == Op::add || value.op == Op::subtract) && isSimpleVariable(value.operands[0]) &&
           value.operands[0].text == assignment.operands[0].text && isConstant(value.operands[1]);
}

/// It only compares what is at hand, where a search would calculate or look something up.
bool isPlainTest(const Expression& condition) {
    const Op op = condition.op;
    const bool joins = op == Op::brackets || op == Op::logicalNot || op == Op::logicalAnd || op == Op::logicalOr ||
                       op == Op::bitAnd || op == Op::bitOr;
    const bool polls = op == Op::inkey || op == Op::typedKey || op == Op::len;
    if (joins || polls || isComparison(op)) return std::ranges::all_of(condition.operands, isPlainTest);
    return isSimpleVariable(condition) || isConstant(condition);
}

/// The variables that a loop changes.
struct Changes {
    Names assigned;
    Names stepped;  ///< By FOR.
};

bool achievesNothing(const Statement& statement, const Changes& changes, syntax::Dialect dialect) {
    const Command command = statement.command;
    if (factsOf(command).flow == syntax::Flow::test) return isPlainTest(statement.operands[0]);
    if (command != Command::let)
        return isInert(command) || isFor(command) || isNext(command) || command == Command::goTo ||
               command == Command::orElse || command == Command::wend || command == Command::returnFromSub;
    const Expression& value = statement.operands[1];
    if (!isSimpleVariable(statement.operands[0])) return false;
    if (isCount(statement) || isSimpleVariable(value)) return true;
    if (mentions(value, changes.assigned) ||
        hasPart(value, [](const Expression& part) { return part.op == Op::usr; }))
        return false;
    // With no PAUSE to use, Microsoft listings pad their delays with any calculation at all.
    return dialect == syntax::Dialect::microsoft || !mentions(value, changes.stepped);
}

/// Whether what comes next reads one of these variables before it has set them again.
bool areUsedAfter(const Code& code, Index last, Names names) {
    for (Index step = last + 1; step <= last + kLookAhead && code[step].action; ++step) {
        const Statement& statement = code.statement(step);
        const bool assigns = statement.command == Command::let || isFor(statement.command);
        if (assigns && !mentions(statement.operands[1], names)) names.erase(statement.operands[0].text);
        if (mentions(statement, names)) return true;
    }
    return false;
}

bool isDelay(const Code& code, Loop loop) {
    Changes changes;
    Names results;
    for (Index step = loop.first; step <= loop.last; ++step) {
        const Statement& statement = code.statement(step);
        if (isFor(statement.command)) changes.stepped.insert(statement.operands[0].text);
        if (statement.command != Command::let) continue;
        changes.assigned.insert(statement.operands[0].text);
        // A string is the key that the loop was waiting for.
        if (statement.operands[0].type == syntax::Type::number) results.insert(statement.operands[0].text);
    }
    for (Index step = loop.first; step <= loop.last; ++step)
        if (!achievesNothing(code.statement(step), changes, code.program().dialect)) return false;
    return !areUsedAfter(code, loop.last, std::move(results));
}

bool watchesClock(const Code& code, Index step) {
    return factsOf(code[step].command).effect != syntax::Effect::seed && readsClock(code, code.statement(step));
}

/// The clock says how long a loop that watches it lasts, however many turns that takes.
Activity activityOfDelay(const Code& code, Loop loop) {
    for (Index step = loop.first; step <= loop.last; ++step)
        if (watchesClock(code, step)) return {Activity::Kind::readingClock};
    return {Activity::Kind::delaying, static_cast<int>(loop.last - loop.first) + !isFor(code[loop.first].command)};
}

Activity activityAt(const Code& code, Index step) {
    using Kind = Activity::Kind;
    const Command command = code[step].command;
    if (watchesClock(code, step)) return {Kind::readingClock};
    if (const std::optional<Loop> loop = loopAround(code, step); loop && isDelay(code, *loop))
        return activityOfDelay(code, *loop);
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
