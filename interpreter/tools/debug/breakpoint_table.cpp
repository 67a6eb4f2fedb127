#include "interpreter/tools/debug/breakpoint_table.hpp"

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/tools/debug/inspect.hpp"
#include "interpreter/tools/debug/machine_code/calls.hpp"

namespace inkey::debug {

using runtime::Machine;
using Where = Breakpoint::Where;

const Breakpoint& BreakpointTable::set(Machine& machine, Breakpoint wanted) {
    if (auto* place = std::get_if<runtime::Place>(&wanted.where)) *place = statementAt(machine, *place);
    const int id = wanted.id;
    if (has(id) && entries_.at(id).point == wanted) return entries_.at(id).point;

    const CodeVariables::Loan loan(codeVariables_, machine);
    Entry entry{wanted, Trigger(machine, wanted.condition, wanted.firstHit)};
    if (!wanted.message.empty()) entry.message.emplace(machine, wanted.message);
    if (const auto* watchpoint = std::get_if<Watchpoint>(&wanted.where)) {
        entry.watched = watchedValueOf(machine, watchpoint->target);
        entry.watched->reset(machine);
        if (!isWatching()) notePosition(machine);
    }
    entries_.insert_or_assign(id, std::move(entry));
    reindex();
    return entries_.at(id).point;
}

void BreakpointTable::remove(int id) {
    entries_.erase(id);
    reindex();
}

std::vector<Breakpoint> BreakpointTable::all() const {
    std::vector<Breakpoint> points;
    points.reserve(entries_.size());
    for (const auto& [id, entry] : entries_) points.push_back(entry.point);
    return points;
}

void BreakpointTable::reindex() {
    code_.reset();
    watchpoints_.clear();
    addresses_.assign(addresses_.size(), hasAddresses_ = false);
    for (auto& [id, entry] : entries_) {
        if (entry.watched) watchpoints_.push_back(&entry);
        if (const auto* code = std::get_if<CodeAddress>(&entry.point.where))
            addresses_[code->address] = hasAddresses_ = true;
    }
}

void BreakpointTable::mark(Machine& machine) {
    code_ = machine.code;
    marks_.assign(code_->steps().size(), {});
    for (runtime::Index step = 0; step < code_->end(); ++step)
        for (auto& [id, entry] : entries_)
            if (entry.point.where == Where((*code_)[step].place))
                marks_[step] = {true, marks_[step].isSet ? nullptr : entry.trigger.condition()};
}

void BreakpointTable::addBreakpoints(Machine& machine, Direction direction, Stop& stop) {
    const bool isInCode = machine.machineCode.isRunning();
    if (isInCode ? !mayBreakInCode(machine) : !mayBreakAt(machine) || isSurelyUnmet(machine)) return;
    if (isStale(machine)) mark(machine);
    const Where here = isInCode ? Where(CodeAddress{machine.z80.pc}) : (*code_)[machine.next].place;
    const CodeVariables::Loan loan(codeVariables_, machine);
    for (auto& [id, entry] : entries_) {
        if (entry.point.where != here || (entry.message && direction == Direction::backwards)) continue;
        if (!entry.trigger.fires(machine, direction, stop.note)) continue;
        if (!entry.message || !stop.note.empty())
            stop.breakpoints.push_back(id);
        else if (log_)
            log_(entry.message->fillIn(machine));
    }
}

void BreakpointTable::addChanges(Machine& machine, Direction direction, Stop& stop) {
    for (Entry* entry : watchpoints_) {
        std::optional<CodeVariables::Loan> loan;
        if (entry->watched->readsVariables()) loan.emplace(codeVariables_, machine);
        std::optional<Change> change = entry->watched->look(machine);
        if (!change) continue;
        if (!loan) loan.emplace(codeVariables_, machine);
        if (!entry->trigger.fires(machine, direction, stop.note)) continue;
        change->id = entry->point.id;
        change->by = lastSeen_;
        change->instruction = lastInstruction_;
        stop.changes.push_back(*std::move(change));
    }
    notePosition(machine);
}

void BreakpointTable::notePosition(const Machine& machine) {
    lastSeen_ = (*machine.code)[currentStep(machine)].place;
    const bool isInCode = machine.machineCode.isRunning() && !isReturningToBasic(machine);
    lastInstruction_ = isInCode ? std::optional(machine.z80.pc) : std::nullopt;
}

void BreakpointTable::restartFrom(Machine& machine) {
    codeVariables_.forget();
    const CodeVariables::Loan loan(codeVariables_, machine);
    code_.reset();
    for (auto& [id, entry] : entries_) {
        entry.trigger.forget();
        if (entry.message) entry.message->forget();
        if (entry.watched) entry.watched->reset(machine);
    }
    notePosition(machine);
}

void BreakpointTable::dropAfter(Moment moment) {
    for (auto& [id, entry] : entries_) entry.trigger.dropAfter(moment);
}

}  // namespace inkey::debug
