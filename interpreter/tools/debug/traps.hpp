// The breakpoints and watchpoints that are set.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/trigger.hpp"
#include "interpreter/tools/debug/watch.hpp"

namespace inkey::debug {

/// A line that does not exist means the next one, as it does to GO TO. Throws UserError.
runtime::Index stepAt(const runtime::Machine& machine, const decltype(Breakpoint::where)& where);

class Traps {
public:
    explicit Traps(std::function<void(const std::string&)> log) : log_(std::move(log)) {}

    /// Each throws UserError, and then changes nothing.
    void set(const runtime::Machine& machine, const std::vector<Breakpoint>& wanted);
    void set(runtime::Machine& machine, const std::vector<Watchpoint>& wanted);

    std::vector<Breakpoint> breakpoints() const;
    std::vector<Watchpoint> watchpoints() const;
    bool isEmpty() const { return breaks_.empty() && watches_.empty(); }
    bool isWatching() const { return !watches_.empty(); }
    bool needsInstructions() const { return isWatching() || hasAddresses_; }
    std::uint64_t hits(int id) const;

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
    struct BreakTrap {
        Breakpoint wanted;
        std::variant<runtime::Place, CodeAddress> where;
        Trigger trigger;
        std::optional<LogMessage> message;
    };
    struct WatchTrap {
        Watchpoint wanted;
        Trigger trigger;
        std::shared_ptr<Watch> watch;
    };

    struct Mark {
        bool isSet = false;
        driver::Query* condition = nullptr;  ///< If the step has only one breakpoint.
    };

    bool isStale(const runtime::Machine& machine) const { return machine.code.get() != code_.get(); }
    void mark(runtime::Machine& machine);
    void markAddresses(bool isSet);
    void notePosition(const runtime::Machine& machine);

    std::function<void(const std::string&)> log_;
    std::vector<BreakTrap> breaks_;
    std::vector<WatchTrap> watches_;
    std::shared_ptr<const runtime::Code> code_;  ///< The program can be replaced in the middle of a run.
    std::vector<Mark> marks_;                    ///< One for each step of that code.
    std::vector<bool> addresses_ = std::vector<bool>(runtime::Memory::kSize);
    bool hasAddresses_ = false;
    CodeVariables codeVariables_;
    runtime::Place lastSeen_;
    std::optional<runtime::Address> lastInstruction_;
};

}  // namespace inkey::debug
