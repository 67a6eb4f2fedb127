#include "interpreter/tools/debug/traps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/runtime/code.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"

namespace inkey::debug {
namespace {

using runtime::Index;
using runtime::Machine;
using runtime::Place;

template <typename Trap, typename Wanted>
const Trap* alreadySet(const std::vector<Trap>& traps, const Wanted& wanted) {
    const auto found = std::ranges::find(traps, wanted, &Trap::wanted);
    return found == traps.end() ? nullptr : &*found;
}

template <typename Trap>
auto allWanted(const std::vector<Trap>& traps) {
    std::vector<decltype(Trap::wanted)> points;
    points.reserve(traps.size());
    for (const Trap& trap : traps) points.push_back(trap.wanted);
    return points;
}

using Position = std::variant<Place, CodeAddress>;

}  // namespace

Index stepAt(const Machine& machine, const decltype(Breakpoint::where)& where) {
    if (std::holds_alternative<CodeAddress>(where)) return currentStep(machine);
    const runtime::Code& code = *machine.code;
    if (const Index* step = std::get_if<Index>(&where)) {
        if (*step >= code.end()) throw UserError("there is no statement there");
        return *step;
    }
    const Place place = std::get<Place>(where);
    const Index first = code.jumpTo(place.line).to;
    if (first == code.end() || (code[first].place.line != place.line && place.statement != 1))
        throw UserError(fmt::format("there is no line {}", place.line));
    const auto count = static_cast<int>(code.startOfNextLine(first) - first);
    if (place.statement < 1 || place.statement > count)
        throw UserError(fmt::format("line {} has {}", place.line, syntax::counted(count, "statement")));
    return first + place.statement - 1;
}

void Traps::set(const Machine& machine, const std::vector<Breakpoint>& wanted) {
    std::vector<BreakTrap> traps;
    for (const Breakpoint& point : wanted) {
        if (const BreakTrap* old = alreadySet(breaks_, point)) {
            traps.push_back(*old);
            continue;
        }
        const auto* address = std::get_if<CodeAddress>(&point.where);
        const Position where = address ? Position(*address) : (*machine.code)[stepAt(machine, point.where)].place;
        traps.push_back({point, where, Trigger(machine, point.condition, point.firstHit)});
        if (!point.message.empty()) traps.back().message.emplace(machine, point.message);
    }
    markAddresses(false);
    breaks_ = std::move(traps);
    markAddresses(true);
    code_.reset();
}

void Traps::set(Machine& machine, const std::vector<Watchpoint>& wanted) {
    const CodeVariables::Loan loan(codeVariables_, machine);
    std::vector<WatchTrap> traps;
    for (const Watchpoint& point : wanted) {
        if (const WatchTrap* old = alreadySet(watches_, point)) {
            traps.push_back(*old);
            continue;
        }
        traps.push_back(
            {point, Trigger(machine, point.condition, point.firstHit), makeWatch(machine, point.target)});
        traps.back().watch->reset(machine);
    }
    if (watches_.empty()) notePosition(machine);
    watches_ = std::move(traps);
}

std::vector<Breakpoint> Traps::breakpoints() const { return allWanted(breaks_); }
std::vector<Watchpoint> Traps::watchpoints() const { return allWanted(watches_); }

std::uint64_t Traps::hits(int id) const {
    for (const BreakTrap& trap : breaks_)
        if (trap.wanted.id == id) return trap.trigger.hits();
    for (const WatchTrap& trap : watches_)
        if (trap.wanted.id == id) return trap.trigger.hits();
    return 0;
}

void Traps::markAddresses(bool isSet) {
    hasAddresses_ = false;
    for (const BreakTrap& trap : breaks_)
        if (const auto* code = std::get_if<CodeAddress>(&trap.where))
            addresses_[code->address] = hasAddresses_ = isSet;
}

void Traps::mark(Machine& machine) {
    code_ = machine.code;
    marks_.assign(code_->steps().size(), {});
    for (Index step = 0; step < code_->end(); ++step)
        for (BreakTrap& trap : breaks_)
            if (trap.where == Position((*code_)[step].place))
                marks_[step] = {true, marks_[step].isSet ? nullptr : trap.trigger.condition()};
}

void Traps::addBreakpoints(Machine& machine, Direction direction, Stop& stop) {
    const bool isInCode = machine.machineCode.isRunning();
    if (isInCode ? !mayBreakInCode(machine) : !mayBreakAt(machine) || isSurelyUnmet(machine)) return;
    if (isStale(machine)) mark(machine);
    const Position here = isInCode ? Position(CodeAddress{machine.z80.pc}) : (*code_)[machine.next].place;
    const CodeVariables::Loan loan(codeVariables_, machine);
    for (BreakTrap& trap : breaks_) {
        if (trap.where != here || (trap.message && direction == Direction::backwards)) continue;
        if (!trap.trigger.fires(machine, direction, stop.note)) continue;
        if (!trap.message || !stop.note.empty())
            stop.breakpoints.push_back(trap.wanted.id);
        else if (log_)
            log_(trap.message->fillIn(machine));
    }
}

void Traps::addChanges(Machine& machine, Direction direction, Stop& stop) {
    for (WatchTrap& trap : watches_) {
        std::optional<CodeVariables::Loan> loan;
        if (trap.watch->readsVariables()) loan.emplace(codeVariables_, machine);
        std::optional<Change> change = trap.watch->look(machine);
        if (!change) continue;
        if (!loan) loan.emplace(codeVariables_, machine);
        if (!trap.trigger.fires(machine, direction, stop.note)) continue;
        change->id = trap.wanted.id;
        change->by = lastSeen_;
        change->instruction = lastInstruction_;
        stop.changes.push_back(*std::move(change));
    }
    notePosition(machine);
}

void Traps::notePosition(const Machine& machine) {
    lastSeen_ = (*machine.code)[currentStep(machine)].place;
    const bool isInCode = machine.machineCode.isRunning() && !isReturningToBasic(machine);
    lastInstruction_ = isInCode ? std::optional(machine.z80.pc) : std::nullopt;
}

void Traps::restartFrom(Machine& machine) {
    codeVariables_.forget();
    const CodeVariables::Loan loan(codeVariables_, machine);
    code_.reset();
    for (BreakTrap& trap : breaks_) {
        trap.trigger.forget();
        if (trap.message) trap.message->forget();
    }
    for (WatchTrap& trap : watches_) {
        trap.trigger.forget();
        trap.watch->reset(machine);
    }
    notePosition(machine);
}

void Traps::dropAfter(Moment moment) {
    for (BreakTrap& trap : breaks_) trap.trigger.dropAfter(moment);
    for (WatchTrap& trap : watches_) trap.trigger.dropAfter(moment);
}

}  // namespace inkey::debug
