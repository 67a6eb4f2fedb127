// Which routines of machine code are waiting for which. The Z80 keeps no record of that, beyond its stack.
#pragma once

#include <optional>
#include <vector>

#include "interpreter/runtime/machine.hpp"

namespace inkey::debug {

/// What an instruction can do to the flow of control.
enum class Flow { plain, call, ret, repeat, disableInterrupts };

Flow flowAt(const runtime::Memory& memory, runtime::Address address);

/// Whether inkey may do the whole routine at this address itself, as one instruction.
bool isTrapped(runtime::Address address);

/// Whether the code has returned, and is at the place in the ROM that hands it back to BASIC.
bool isReturningToBasic(const runtime::Machine& machine);

/// At a statement, or at an instruction of the program's own.
bool isOutsideRom(const runtime::Machine& machine);

/// Whether `earlier` is at a CALL or RST whose return address is still on the stack of `later`.
bool isAtOpenCall(const runtime::Machine& earlier, const runtime::Machine& later);

/// The next instruction, and the CALLs whose return addresses seem to be on the stack, innermost first. Data can
/// look like one. It is empty while BASIC runs.
std::vector<runtime::Address> guessCallStack(const runtime::Machine& machine);

/// Follows calls, interrupts and returns, if it is shown every instruction and statement before it runs.
class CallTracker {
public:
    struct Call {
        runtime::Address entry = 0;
        runtime::Address stack = 0;  ///< Where its return address is.
        runtime::Address returnsTo = 0;
        bool isInterrupt = false;
    };

    /// Gives how many of the calls were open at the last look as well.
    std::size_t note(const runtime::Machine& machine);
    /// Outermost first. The first is where BASIC went in, or else where the tracking began.
    const std::vector<Call>& calls() const { return calls_; }

private:
    struct Last {
        Flow flow = Flow::plain;
        runtime::Address stack = 0;
        bool tookInterrupts = false;
    };

    void open(const runtime::Memory& memory, runtime::Address entry, runtime::Address stack, bool isInterrupt);

    std::vector<Call> calls_;
    std::optional<Last> last_;
};

}  // namespace inkey::debug
