// Shares out the time of machine code among its routines, by reading the clock before each instruction.
#pragma once

#include <map>
#include <vector>

#include "interpreter/tools/debug/machine_code/calls.hpp"
#include "interpreter/tools/profile/profile.hpp"

namespace inkey::profile {

class CodeProfiler {
public:
    /// Before each instruction, and each statement.
    void note(const runtime::Machine& machine);
    /// To be called once, when the run is over.
    std::map<runtime::Address, CodeRoutine> finish(const runtime::Machine& machine);

private:
    struct OpenCall {
        CodeRoutine* routine = nullptr;
        Cost before;
        bool isOutermost = false;  ///< The outermost call of a recursive routine holds the time of all the others.
    };

    void chargeUntil(const runtime::Clock& clock);
    void leaveDownTo(std::size_t depth);

    debug::CallTracker tracker_;
    std::map<runtime::Address, CodeRoutine> routines_;
    std::vector<OpenCall> stack_;
    runtime::Clock last_;
    Cost total_;
};

}  // namespace inkey::profile
