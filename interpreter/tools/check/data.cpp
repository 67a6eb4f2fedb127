// Loops that READ more items than the DATA holds.

#include <algorithm>
#include <cmath>

#include "interpreter/program/addresses.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/check/rules.hpp"
#include "screen/display/layout.hpp"

namespace inkey::check {
namespace {

/// How far an address such as `USR "b"+7` lies from the first UDG, which a program can move.
std::optional<double> offsetInUdgs(const Expression& address, const Constants& constants) {
    const std::vector<Expression>& operands = address.operands;
    if (address.op == Op::usrString) {
        const Expression& name = operands[0];
        const std::optional<int> udg = name.op == Op::stringLiteral ? syntax::udgNamedBy(name.text) : std::nullopt;
        if (!udg) return std::nullopt;
        return screen::kCellSize * *udg;
    }
    if (address.op != Op::add && address.op != Op::subtract) return std::nullopt;
    const std::optional<double> start = offsetInUdgs(operands[0], constants);
    const std::optional<double> distance = start ? constants.valueOf(operands[1]) : std::nullopt;
    if (!start || !distance) return std::nullopt;
    return address.op == Op::add ? *start + *distance : *start - *distance;
}

/// Goes down the program, keeping the most items that can be left and the fewest that the open loops read. It
/// starts afresh at anything that is not plain: a jump, a call, or a loop of an unknown length.
class DataCount {
public:
    DataCount(const Facts& facts, Findings& findings) : facts_(facts), findings_(findings) {
        for (StepIndex index = facts.outline.end(); index-- > 0;) {
            const Step& step = facts.outline[index];
            itemsFrom_[index] = itemsFrom_[index + 1] + (step.command == Command::data ? step.operands.size() : 0);
        }
        startAfresh();
    }

    void follow(StepIndex index) {
        const Step& step = facts_.outline[index];
        if (isFor(step.command)) return openLoop(step);
        if (isNext(step.command)) return closeLoop(step);
        if (step.command == Command::restore) return restore(step);
        if (leavesThePath(index) || setsLoopVariable(step)) return startAfresh();
        if ((step.command == Command::read || step.command == Command::readText) && !step.conditional)
            take(static_cast<double>(step.operands.size()));
    }

private:
    struct Loop {
        const Step* head;
        double turns;
        double readsInTurn = 0;
    };

    void startAfresh(StepIndex from = 0) {
        loops_.clear();
        left_ = static_cast<double>(itemsFrom_[from]);
    }

    void take(double items) {
        if (loops_.empty())
            left_ = std::max(left_ - items, 0.0);
        else
            loops_.back().readsInTurn += items;
    }

    bool leavesThePath(StepIndex index) const {
        const auto isOnward = [](const Edge& edge) { return edge.kind == Edge::Kind::onward; };
        return !facts_.flow.goesOnward(index) || !std::ranges::all_of(facts_.flow.from(index), isOnward) ||
               factsOf(facts_.outline[index].command).effect == syntax::Effect::reset;
    }

    bool setsLoopVariable(const Step& step) const {
        return std::ranges::any_of(loops_,
                                   [&](const Loop& loop) { return sets(step, loop.head->operands[0].text); });
    }

    void restore(const Step& step) {
        const bool isSure = !step.conditional && !step.operands.empty();
        startAfresh(
            facts_.outline.landing(isSure ? facts_.constants.wholeValueOf(step.operands[0]).value_or(0) : 0));
    }

    std::optional<double> turnsOf(const Step& head) const {
        const bool isOverUdgs = offsetInUdgs(head.operands[1], facts_.constants).has_value();
        const auto valueOf = [&](const Expression& bound) {
            return isOverUdgs ? offsetInUdgs(bound, facts_.constants) : facts_.constants.valueOf(bound);
        };
        const std::optional<double> first = valueOf(head.operands[1]);
        const std::optional<double> last = valueOf(head.operands[2]);
        const std::optional<double> step =
            head.operands.size() > 3 ? facts_.constants.valueOf(head.operands[3]) : 1;
        // A fractional step may miss the last turn by rounding.
        if (!first || !last || !step || *step == 0 || *step != std::floor(*step)) return std::nullopt;
        return std::max(std::floor((*last - *first) / *step) + 1, 0.0);
    }

    void openLoop(const Step& head) {
        constexpr std::size_t kDeepest = 26;
        const std::optional<double> turns = turnsOf(head);
        if (!turns || *turns == 0 || head.conditional || setsLoopVariable(head) || loops_.size() == kDeepest)
            return startAfresh();
        loops_.push_back({&head, *turns});
    }

    void closeLoop(const Step& next) {
        if (loops_.empty() || next.conditional) return startAfresh();
        const Loop loop = loops_.back();
        if (!next.operands.empty() && next.operands[0].text != loop.head->operands[0].text) return startAfresh();
        loops_.pop_back();
        const double reads = loop.turns * loop.readsInTurn;
        if (reads <= left_) return take(reads);
        findings_.add(*loop.head, loop.head->span, "out of DATA: this loop reads {:.0f}, with only {} left", reads,
                      syntax::counted(static_cast<std::size_t>(left_), "item"));
        startAfresh();
    }

    const Facts& facts_;
    Findings& findings_;
    std::vector<std::size_t> itemsFrom_ = std::vector<std::size_t>(facts_.outline.end() + 1);
    std::vector<Loop> loops_;
    double left_ = 0;
};

}  // namespace

void findLackOfData(const Facts& facts, Findings& findings) {
    const Outline& outline = facts.outline;
    const auto movesPointer = [&](const Step& step) {
        return pokes(step, facts.constants, program::address::kDataPointer);
    };
    const auto hidesData = [&](const Step& step) {
        const std::string& line = outline.program().lines[step.line].text;
        if (outline.errorsOf(step.line).empty()) return false;
        return outline.isSinclair()
                   ? line.find(static_cast<char>(codeOf(syntax::Keyword::data))) != std::string::npos
                   : source::lowerCase(line).find("data") != std::string::npos;
    };
    if (!outline.isWhole() || std::ranges::any_of(outline.steps(), movesPointer) ||
        std::ranges::any_of(outline.steps(), hidesData))
        return;
    DataCount count(facts, findings);
    for (StepIndex index = 0; index < outline.end(); ++index) count.follow(index);
}

}  // namespace inkey::check
