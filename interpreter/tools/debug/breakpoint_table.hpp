// The breakpoints and watchpoints that are set.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/trigger.hpp"
#include "interpreter/tools/debug/watched_value.hpp"

namespace inkey::debug {

class BreakpointTable {
public:
    explicit BreakpointTable(std::function<void(const std::string&)> log = {}) : log_(std::move(log)) {}

    /// These are as Debugger's.
    const Breakpoint& set(runtime::Machine& machine, Breakpoint wanted);
    void remove(int id);
    std::vector<Breakpoint> all() const;
    bool has(int id) const { return entries_.contains(id); }
    std::uint64_t hits(int id) const { return entries_.at(id).trigger.hits(); }

    bool isEmpty() const { return entries_.empty(); }
    bool isWatching() const { return !watchpoints_.empty(); }
    bool needsInstructions() const { return isWatching() || hasAddresses_; }

    /// False for nearly every statement, and quickly.
    bool mayBreakAt(const runtime::Machine& machine) const {
        return isStale(machine) || marks_[machine.next].isSet;
    }
    /// For the rest: whether the condition is false, if that can be found out quickly.
    bool isSurelyUnmet(runtime::Machine& machine) const {
        driver::Query* condition = isStale(machine) ? nullptr : marks_[machine.next].condition;
        return condition && condition->isSurelyZero(machine);
    }
    bool mayBreakInCode(const runtime::Machine& machine) const { return addresses_[machine.z80.pc]; }
    /// Adds the breakpoints that stop the next statement or instruction. Messages are logged only going forwards.
    void addBreakpoints(runtime::Machine& machine, Direction direction, Stop& stop);
    /// Adds what has changed since this was last called. It must be called before every statement and instruction.
    void addChanges(runtime::Machine& machine, Direction direction, Stop& stop);

    /// For a machine that has not come here by running.
    void restartFrom(runtime::Machine& machine);
    void dropAfter(Moment moment);

private:
    struct Entry {
        Breakpoint point;
        Trigger trigger;
        std::optional<LogMessage> message;
        std::unique_ptr<WatchedValue> watched;  ///< Null unless it is a watchpoint.
    };

    struct Mark {
        bool isSet = false;
        driver::Query* condition = nullptr;  ///< If the step has only one breakpoint.
    };

    bool isStale(const runtime::Machine& machine) const { return machine.code.get() != code_.get(); }
    void mark(runtime::Machine& machine);
    void reindex();
    void notePosition(const runtime::Machine& machine);

    std::function<void(const std::string&)> log_;
    std::map<int, Entry> entries_;
    std::vector<Entry*> watchpoints_;
    std::shared_ptr<const runtime::Code> code_;  ///< The program can be replaced in the middle of a run.
    std::vector<Mark> marks_;                    ///< One for each step of that code.
    std::vector<bool> addresses_ = std::vector<bool>(runtime::Memory::kSize);
    bool hasAddresses_ = false;
    CodeVariables codeVariables_;
    runtime::Place lastSeen_;
    std::optional<runtime::Address> lastInstruction_;
};

}  // namespace inkey::debug
