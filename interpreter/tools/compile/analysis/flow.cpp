#include "interpreter/tools/compile/analysis/flow.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/tools/compile/analysis/evaluator.hpp"

namespace inkey::compile {
namespace {

/// A state is kept only where a jump arrives. From there the statements are run in a row, up to the next such
/// place.
class FlowFinder {
public:
    FlowFinder(Unit& unit, Ceilings ceilings)
        : unit_(unit), outline_(unit.facts.outline), evaluator_(unit, std::move(ceilings)) {
        for (const auto& [step, loop] : unit.loops) loopsOf_[loop.counter.index].push_back(step);
    }

    void run() {
        evaluator_.restore(Range::between(0, 0));
        enterSavedVariables();
        arrive(unit_.start(), state());
        while (!pending_.empty()) {
            auto next = pending_.upper_bound(head_);
            if (next == pending_.end()) next = pending_.begin();
            head_ = pending_.extract(next).value();
            runFromHead();
        }
        findRecursion();
    }

private:
    struct Routine {
        std::optional<State> exit;
        std::set<StepIndex> callingHeads;
        std::set<StepIndex> calls;
        std::set<StepIndex> returns;
        Routines callees;
    };

    State& state() { return evaluator_.state; }
    Action& action() { return unit_.actions[step_]; }

    void enterSavedVariables() {
        for (const auto& [index, saved] : unit_.saved) {
            const bool isNumber = unit_.variables[index].kind == Variable::Kind::number;
            Range values = saved->numbers.empty() ? Range::between(0, saved->characters.size()) : Range{};
            for (const number::Number value : std::span(saved->numbers).first(isNumber ? 1 : saved->numbers.size()))
                values = either(values, Range::of(value));
            evaluator_.cellOf(index) = {.range = values, .mayBeUnset = false};
            unit_.variables[index].values = either(unit_.variables[index].values, values);
            unit_.orderOfMaking.push_back(index);
        }
    }

    void arrive(StepIndex step, const State& with) {
        if (step == outline_.end()) return;
        const auto [entry, isNew] = states_.try_emplace(step, with);
        if (isNew || entry->second.merge(with)) pending_.insert(step);
    }

    void goTo(StepIndex step) {
        if (!evaluator_.isAlive) return;
        action().successors.insert(step);
        arrive(step, state());
    }

    void runFromHead() {
        state() = states_.at(head_);
        for (step_ = head_;; ++step_) {
            evaluator_.isAlive = action().isReached = true;
            if (!action().refusal.empty() || !goesOnward() || !evaluator_.isAlive || action().endsInJunk) break;
            action().successors.insert(step_ + 1);
            if (step_ + 1 == outline_.end() || states_.contains(step_ + 1)) {
                arrive(step_ + 1, state());
                break;
            }
        }
        for (const int pool : std::exchange(evaluator_.poolsRead, {})) readers_[pool].insert(head_);
        for (const int pool : std::exchange(evaluator_.poolsGrown, {}))
            pending_.insert(readers_[pool].begin(), readers_[pool].end());
    }

    /// Runs `branch` on a copy of the state.
    template <typename Branch>
    void aside(Branch branch) {
        const bool wasAlive = evaluator_.isAlive;
        State kept = state();
        branch();
        state() = std::move(kept);
        evaluator_.isAlive = wasAlive;
    }

    bool goesOnward() {
        std::vector<Term>& operands = action().operands;
        for (Item& item : action().items) runItem(item);
        switch (action().command) {
        case Command::let:
        case Command::read:
            for (std::size_t at = 0; at < operands.size(); at += 2)
                evaluator_.assign(operands[at], operands[at + 1]);
            return true;
        case Command::dim: runDim(operands[0]); return true;
        case Command::ifThen:
            evaluator_.evaluate(operands[0]);
            aside([&] {
                evaluator_.assume(operands[0], false);
                goTo(outline_.whenFalse(step_));
            });
            evaluator_.assume(operands[0], true);
            return true;
        case Command::forLoop: runFor(); return false;
        case Command::next: runNext(); return false;
        case Command::goTo:
        case Command::run: runJump(); return false;
        case Command::goSub: runGoSub(); return false;
        case Command::returnFromSub: runReturn(); return false;
        case Command::clear:
            evaluator_.evaluate(operands[0]);
            evaluator_.forgetVariables();
            return true;
        case Command::restore:
            evaluator_.restore(evaluator_.evaluateWithin(operands[0], 0, kLargestWord));
            return true;
        case Command::save:
        case Command::load:
        case Command::verify: runTapeCommand(); return true;
        case Command::poke:
        case Command::out: {
            const Range address = evaluator_.evaluateStacked(operands)[0];
            evaluator_.require(operands[0], address, 0, kLargestWord);
            return true;
        }
        case Command::plot: runPosition(operands); return true;
        default:
            evaluator_.evaluateStacked(operands);
            return factsOf(action().command).flow != syntax::Flow::halt && action().command != Command::microdrive;
        }
    }

    void runPosition(std::vector<Term>& operands) {
        const std::vector<Range> ranges = evaluator_.evaluateStacked(operands);
        for (const int at : {0, 1}) evaluator_.require(operands[at], ranges[at], -255, 255);
    }

    void runItem(Item& item) {
        using enum syntax::Item::Kind;
        if (item.isTarget()) return evaluator_.assign(item.operands[0], item.operands[1]);
        if (item.kind == at) return runPosition(item.operands);
        if (item.operands.empty()) return;
        Term& operand = item.operands[0];
        item.kind == value ? evaluator_.evaluate(operand)
                           : evaluator_.evaluateWithin(operand, 0, item.kind == tab ? kLargestWord : 255);
    }

    /// The old array has gone before the sizes are worked out.
    void runDim(Term& array) {
        Cell& cell = evaluator_.cellOf(array.index);
        cell.range = {};
        cell.mayBeUnset = true;
        for (Term& size : array.operands) evaluator_.evaluateWithin(size, 1, kLargestWord);
        evaluator_.fill(array, Range::between(0, 0));
    }

    void runTapeCommand() {
        std::vector<Term>& operands = action().operands;
        evaluator_.evaluate(operands[0]);
        if (action().tapeForm != syntax::TapeForm::array)
            evaluator_.evaluateStacked(std::array{&operands[1], &operands[2]});
        else if (action().command == Command::load)
            evaluator_.fill(operands[1], Range::any());
    }

    void testLoop(LoopTest& test, StepIndex body, std::optional<StepIndex> after) {
        const Range goesDown = evaluator_.evaluate(test.goesDown);
        for (const bool isDown : {false, true}) {
            if (!goesDown.holds(isDown)) continue;
            Term& hasPassed = isDown ? test.isBelow : test.isAbove;
            for (const bool truth : {false, true})
                aside([&] {
                    evaluator_.evaluate(hasPassed);
                    evaluator_.assume(hasPassed, truth);
                    if (!truth || after) goTo(truth ? *after : body);
                });
        }
    }

    void runFor() {
        std::vector<Term>& operands = action().operands;
        const std::vector<Range> values =
            evaluator_.evaluateStacked(std::array{&operands[1], &operands[3], &operands[5]});
        for (std::size_t at = 0; at < values.size(); ++at) evaluator_.give(operands[2 * at], values[at], false);
        if (!evaluator_.isAlive) return;
        openLoop(step_);
        const std::optional<StepIndex> next = outline_.firstNextOf(step_);
        testLoop(unit_.loops.at(step_).onEntry, step_ + 1, next ? std::optional(*next + 1) : std::nullopt);
    }

    void openLoop(StepIndex head) {
        const int counter = unit_.loops.at(head).counter.index;
        const std::vector<StepIndex>& heads = loopsOf_[counter];
        Cell& cell = evaluator_.cellOf(counter);
        cell.loops = Loops::only(static_cast<int>(std::ranges::lower_bound(heads, head) - heads.begin()));
        cell.mayLackLoop = false;
    }

    void runNext() {
        Term& variable = action().operands[0];
        if (evaluator_.evaluate(variable).isEmpty()) return;
        const Cell cell = evaluator_.cellOf(variable.index);
        action().mayLackPartner = action().mayLackPartner || cell.mayLackLoop;
        for (int at = cell.loops.first; at <= cell.loops.last; ++at) {
            if (!cell.loops.has(at)) continue;
            const StepIndex head = loopsOf_[variable.index][at];
            action().targets.insert(head);
            aside([&] {
                Loop& loop = unit_.loops.at(head);
                openLoop(head);
                evaluator_.assign(loop.counter, loop.stepped);
                testLoop(loop.onTurn, head + 1, step_ + 1);
            });
        }
    }

    std::vector<StepIndex> destinations() {
        const Range lines = evaluator_.evaluateWithin(action().operands[0], 0, syntax::kHighestJump);
        std::vector<StepIndex> steps;
        if (!evaluator_.isAlive) return steps;
        for (std::size_t line = outline_.lineFrom(lines.low); line <= outline_.lineFrom(lines.high); ++line)
            steps.push_back(outline_.startOfLine(line));
        action().targets.insert(steps.begin(), steps.end());
        return steps;
    }

    void runJump() {
        const std::vector<StepIndex> steps = destinations();
        if (action().command == Command::run) {
            evaluator_.forgetVariables();
            evaluator_.restore(Range::between(0, 0));
        }
        for (const StepIndex step : steps) goTo(step);
    }

    void runGoSub() {
        const std::vector<StepIndex> steps = destinations();
        if (steps.empty()) return;
        // Computed calls all count as one routine.
        const StepIndex name = steps.size() == 1 ? steps[0] : outline_.end();
        const std::size_t bit = bits_.try_emplace(name, 1 + bits_.size() % (routines_.size() - 1)).first->second;
        Routine& routine = routines_[bit];
        routine.callingHeads.insert(head_);
        routine.calls.insert(step_);
        callers_[step_] |= state().routines;
        aside([&] {
            state().routines = Routines().set(bit);
            for (Cell& cell : state().cells) cell.mayHaveChanged = false;
            for (const StepIndex step : steps) goTo(step);
        });
        if (!routine.exit) return;
        // What the routine leaves alone is as it was here, whatever its other callers have.
        for (std::size_t at = 0; at < state().cells.size(); ++at) {
            Cell& cell = state().cells[at];
            const Cell& left = routine.exit->cells[at];
            if (left.mayHaveChanged) cell = {left.range, left.loops, cell.mayBeUnset, cell.mayLackLoop, true};
            cell.mayBeUnset = cell.mayBeUnset && left.mayBeUnset;
            cell.mayLackLoop = cell.mayLackLoop && left.mayLackLoop;
        }
        arrive(step_ + 1, state());
    }

    void runReturn() {
        action().mayLackPartner = action().mayLackPartner || state().routines[0];
        for (std::size_t bit = 1; bit <= std::min(bits_.size(), routines_.size() - 1); ++bit) {
            if (!state().routines[bit]) continue;
            Routine& routine = routines_[bit];
            routine.returns.insert(step_);
            const bool isNew = !routine.exit;
            if (isNew) routine.exit = state();
            if (routine.exit->merge(state()) || isNew)
                pending_.insert(routine.callingHeads.begin(), routine.callingHeads.end());
        }
    }

    void findRecursion() {
        routines_.resize(std::min(routines_.size(), 1 + bits_.size()));
        for (std::size_t bit = 0; bit < routines_.size(); ++bit) {
            routines_[bit].callees.set(bit);
            for (const StepIndex call : routines_[bit].calls) {
                for (const StepIndex back : routines_[bit].returns) unit_.actions[back].successors.insert(call + 1);
                for (std::size_t caller = 0; caller < routines_.size(); ++caller)
                    if (callers_[call][caller]) routines_[caller].callees.set(bit);
            }
        }
        for (std::size_t by = 0; by < routines_.size(); ++by)
            for (Routine& routine : routines_)
                if (routine.callees[by]) routine.callees |= routines_[by].callees;
        for (const Routine& routine : routines_)
            for (const StepIndex call : routine.calls)
                if ((routine.callees & callers_[call]).any()) unit_.actions[call].mayRecur = true;
    }

    Unit& unit_;
    const program::Outline& outline_;
    Evaluator evaluator_;
    std::map<StepIndex, State> states_;
    std::set<StepIndex> pending_;
    StepIndex head_ = 0;
    StepIndex step_ = 0;
    std::map<int, std::set<StepIndex>> readers_;
    std::map<int, std::vector<StepIndex>> loopsOf_;
    std::map<StepIndex, std::size_t> bits_;
    std::vector<Routine> routines_ = std::vector<Routine>(Routines().size());
    std::map<StepIndex, Routines> callers_;
};

void forget(Unit& unit) {
    unit.forEachRoot([](Term& root) { forEachPart(root, [](Known& known) { known = {}; }); });
    for (Ways& ways : unit.actions) ways = {};
    unit.orderOfMaking.clear();
    unit.evaluatesText = false;
}

void makePass(Unit& unit, const Ceilings& ceilings) {
    for (;;) try {
            forget(unit);
            return FlowFinder(unit, ceilings).run();
        } catch (const Reshaped&) {
            // Each array can do this once.
        }
}

}  // namespace

// The first pass overshoots wherever a value grows. The second stops at what the first saw being assigned.
void followFlow(Unit& unit) {
    makePass(unit, {});
    Ceilings ceilings;
    unit.forEachRoot(
        [&](const Term& root) { ceilings[&root] = root.op == Op::element ? root.before : root.range; });
    makePass(unit, ceilings);
}

}  // namespace inkey::compile
