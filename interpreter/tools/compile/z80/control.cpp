// The statements that choose what runs next.
#include <algorithm>

#include "interpreter/program/uses.hpp"
#include "interpreter/tools/compile/z80/generator.hpp"

namespace inkey::compile {

std::string Generator::labelOf(StepIndex step) const {
    if (step == outline_.end()) return "last_line_ends";
    const std::size_t line = outline_[step].line;
    const int number = outline_.lineNumberOf(step);
    std::string label = fmt::format("line_{}", number);
    // A tape can have two lines of one number.
    if (outline_.lineFrom(number) != line) label += fmt::format("_at{}", line);
    const std::size_t before = step - outline_.startOfLine(line);
    return before == 0 ? label : fmt::format("{}_{}", label, before + 1);
}

void Generator::pollBreak() { ops({"dec ixl", "call z,checkBreak"}); }

void Generator::ifThen(const Action& action) {
    const StepIndex otherwise = outline_.whenFalse(step_);
    if (otherwise != outline_.end()) return branch(action.operands[0], false, labelOf(otherwise));
    const std::string then = newLabel();
    branch(action.operands[0], true, then);
    call("finish");
    place(then);
}

/// Gives in HL the address of the line whose number `line` works out.
void Generator::findLine(const Action& action, const Emit& line) {
    Rows pairs;
    for (const StepIndex target : action.targets) {
        const bool isLast = target == *action.targets.rbegin();
        pairs.push_back(
            {Row::Kind::instruction, fmt::format("dw {},{}", isLast ? kLargestWord : outline_.lineNumberOf(target),
                                                 target == outline_.end() ? "0" : pinned(labelOf(target)))});
    }
    line();
    op("ld de,{}", table("lines", pairs));
    op("ld bc,{}", pairs.size());
    call("findLine");
}

/// GO TO, GO SUB and RUN.
void Generator::goTo(const Action& action) {
    Term line = action.operands[0];
    const bool isComputed = action.targets.size() > 1;
    const bool isChecked = !line.range.isWithin(0, syntax::kHighestJump);
    if (isChecked && (!isComputed || action.command == Command::run)) {
        line = hold(line);
        unsignedWord(line);
        call("checkLine");
    } else if (!isComputed) {
        effects(line);
    }
    if (action.targets.empty()) return;
    if (action.command == Command::run) {
        if (isComputed) line = hold(line);
        restore(literal(0));
        op("ld hl,0");
        call("clear");
    }
    const StepIndex target = *action.targets.begin();
    const bool isCall = action.command == Command::goSub;
    if (isCall && action.mayRecur) call("checkStack");
    if (isComputed) {
        findLine(action, [&] { unsignedWord(line); });
        return isCall ? call(pinned("enter_line")) : op("jp (hl)");
    }
    if (target == outline_.end()) return call("report0");
    if (isCall) return call(pinned(labelOf(target)));
    if (target <= step_) pollBreak();
    jump(labelOf(target));
}

void Generator::branchOnPassing(const LoopTest& test, bool when, const std::string& label) {
    if (const std::optional<int> goesDown = test.goesDown.range.only())
        return branch(*goesDown ? test.isBelow : test.isAbove, when, label);
    const std::string down = newLabel();
    const std::string done = newLabel();
    branch(test.goesDown, true, down);
    branch(test.isAbove, when, label);
    jump(done);
    place(down);
    branch(test.isBelow, when, label);
    place(done);
}

void Generator::forLoop(const Action& action) {
    const std::vector<Term>& operands = action.operands;
    std::vector<Term> values = settled({&operands[1], &operands[3], &operands[5]});
    // The limit and the step may read the variable as it was.
    const auto mayRead = [&](const Term& part) {
        return part.hasEffect || (part.op == Op::variable && part.index == operands[0].index);
    };
    const bool readsOld = hasPart(values[1], mayRead) || hasPart(values[2], mayRead);
    if (readsOld) values[0] = hold(values[0]);
    for (const int at : readsOld ? std::array{1, 2, 0} : std::array{0, 1, 2}) assign(operands[2 * at], values[at]);
    const Loop& loop = unit_.loops.at(step_);
    if (loop.isShared) {
        op("ld hl,turn_{}", labelOf(step_));
        op("ld (for_{}),hl", unit_.variableOf(loop.counter).name);
    }
    if (const std::optional<StepIndex> next = outline_.firstNextOf(step_))
        return branchOnPassing(loop.onEntry, true, labelOf(*next + 1));
    const std::string body = newLabel();
    branchOnPassing(loop.onEntry, false, body);
    call("reportI");
    place(body);
}

/// Whether the loop that the statement in hand closes is surely over too soon for BREAK to be missed.
bool Generator::isBrief(StepIndex head) const {
    constexpr double kMostStatements = 8000;
    const Loop& loop = unit_.loops.at(head);
    const Range counter = loop.counter.range;
    const Range stride = loop.stepped.operands[1].range;
    if (head > step_ || !counter.isSmall || stride.holds(0) || pacing_.delays.contains(step_) ||
        (counter.high - counter.low) * static_cast<double>(step_ - head) > kMostStatements)
        return false;
    for (StepIndex step = head + 1; step < step_; ++step) {
        const Action& action = unit_.actions[step];
        const bool isQuick = action.command == Command::let || action.command == Command::ifThen ||
                             action.command == Command::poke || isInert(action.command);
        const auto isSlow = [](const Term& part) {
            return !part.range.isSmall || part.hasEffect || part.usesWorkspace;
        };
        if (!isQuick || hasPart(action, isSlow) ||
            program::sets(outline_[step], unit_.variableOf(loop.counter).name))
            return false;
    }
    return true;
}

void Generator::next(const Action& action) {
    checkExists(action.operands[0]);
    if (action.targets.empty()) return call("report1");
    if (action.mayLackPartner || action.targets.size() > 1) {
        pollBreak();
        op("ld hl,(for_{})", unit_.variableOf(action.operands[0]).name);
        return call("takeTurn");
    }
    const StepIndex head = *action.targets.begin();
    const Loop& loop = unit_.loops.at(head);
    const bool isPolled = !isBrief(head);
    if (isPolled) pollBreak();
    assign(loop.counter, loop.stepped);
    branchOnPassing(loop.onTurn, false, labelOf(head + 1));
    if (!isPolled) op("ld ixl,1");
}

}  // namespace inkey::compile
