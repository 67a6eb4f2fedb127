
#include <algorithm>
#include <cstdlib>
#include <optional>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/edits.hpp"

namespace inkey::debug {
namespace {

using runtime::Code;
using runtime::Index;
using runtime::Machine;

std::string_view textOfStep(const Code& code, Index step) {
    return syntax::trimBlanks(code.outline().textOf(step));
}

/// Finds the statements of the old program in the new one.
class StatementMap {
public:
    StatementMap(const Code& before, const Code& after) : before_(before), after_(after) {}

    /// The same statement: in its line, or else moved to another, or else edited where it stood.
    std::optional<Index> twinOf(Index step) const {
        if (step >= before_.end()) return std::nullopt;
        if (const std::optional<Index> same = nearestInLine(step, &StatementMap::isSameText)) return same;
        if (const std::optional<Index> moved = onlyOneLike(step)) return moved;
        return nearestInLine(step, &StatementMap::isSameCommand);
    }

    /// That, or else whatever now stands in its place.
    Index placeOf(Index step) const {
        if (step >= before_.end()) return after_.end();
        if (const std::optional<Index> twin = twinOf(step)) return *twin;
        const runtime::Place place = before_[step].place;
        const Index found = after_.find(place);
        return found == after_.lost() ? after_.jumpTo(place.line + 1).to : found;
    }

private:
    using Likeness = bool (StatementMap::*)(Index, Index) const;

    bool isSameText(Index old, Index step) const { return textOfStep(before_, old) == textOfStep(after_, step); }
    bool isSameCommand(Index old, Index step) const { return before_[old].command == after_[step].command; }

    std::optional<Index> nearestInLine(Index old, Likeness isAlike) const {
        const runtime::Place place = before_[old].place;
        const auto distance = [&](Index step) { return std::abs(after_[step].place.statement - place.statement); };
        std::optional<Index> nearest;
        for (Index step = after_.jumpTo(place.line).to;
             step < after_.end() && after_[step].place.line == place.line; ++step)
            if ((this->*isAlike)(old, step) && (!nearest || distance(step) < distance(*nearest))) nearest = step;
        return nearest;
    }

    /// If each program has just one statement with this text.
    std::optional<Index> onlyOneLike(Index old) const {
        const auto findAll = [text = textOfStep(before_, old)](const Code& code) {
            std::vector<Index> steps;
            for (Index step = 0; step < code.end(); ++step)
                if (textOfStep(code, step) == text) steps.push_back(step);
            return steps;
        };
        const std::vector<Index> found = findAll(after_);
        return found.size() == 1 && findAll(before_).size() == 1 ? std::optional(found[0]) : std::nullopt;
    }

    const Code& before_;
    const Code& after_;
};

std::size_t firstItemFrom(const Code& code, Index step) {
    return std::ranges::lower_bound(code.data(), step, {}, &runtime::DataItem::step) - code.data().begin();
}

/// It goes by the item that was read last, so that DATA added after that is read next.
void moveDataPointer(Machine& machine, const Machine& old, const StatementMap& map) {
    const Code& code = *machine.code;
    machine.data = {};
    if (old.data.item == 0) return;
    const Index was = old.code->data()[old.data.item - 1].step;
    const Index step = map.placeOf(was);
    const std::size_t read = map.twinOf(was) ? old.data.item - firstItemFrom(*old.code, was) : 0;
    machine.data = {std::min(firstItemFrom(code, step) + read, firstItemFrom(code, step + 1)), code[step].scanCost};
}

}  // namespace

std::vector<Loss> swapProgram(Machine& machine, const syntax::Program& program) {
    const Machine old = machine;
    runtime::replaceProgram(machine, program, {});
    const Code& code = *machine.code;
    const StatementMap map(*old.code, code);

    std::vector<Loss> losses;
    const auto findAgain = [&](Index step, std::string_view what) {
        const std::optional<Index> twin = map.twinOf(step);
        const Loss loss{what, (*old.code)[step].place};
        if (!twin && step < old.code->end() && std::ranges::count(losses, loss) == 0) losses.push_back(loss);
        return twin.value_or(code.lost() - 1);
    };
    const auto moveLoop = [&](runtime::Loop& loop, const runtime::Loop& was) {
        loop.body = findAgain(was.body - 1, "FOR") + 1;
        loop.line = code[loop.body - 1].place.line;
        loop.returnCost = code[loop.body - 1].returnCost;
    };
    for (std::size_t level = 0; level < old.goSubs.size(); ++level)
        machine.goSubs[level] = findAgain(old.goSubs[level], "GO SUB");
    for (const runtime::Slot slot : old.variables.order())
        if (old.variables[slot].loop.isOpen()) moveLoop(machine.variables[slot].loop, old.variables[slot].loop);
    for (std::size_t level = 0; level < old.variables.loops().size(); ++level)
        moveLoop(machine.variables.loops()[level].loop, old.variables.loops()[level].loop);
    moveDataPointer(machine, old, map);

    machine.current = map.placeOf(old.current);
    machine.next = map.placeOf(old.next);
    if (machine.report) machine.report->step = machine.current;
    return losses;
}

}  // namespace inkey::debug
