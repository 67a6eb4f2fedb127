// Why a run stops, and how a tool follows one.
#pragma once

#include <cstdint>

#include "interpreter/runtime/state/hardware.hpp"

namespace inkey::runtime {

struct Machine;

enum class Stop {
    report,     ///< The run is over; Machine::report says how.
    wantsKey,   ///< Nothing will happen until a key is pressed. Use idle() to let time pass.
    wantsTape,  ///< See tape_request.hpp.
    budget,
    observer,
};

/// Sees each statement before it starts, as Machine::next. One that stops the run is asked again when it goes on.
class Observer {
public:
    virtual ~Observer() = default;
    virtual bool stopBefore(Machine& machine) = 0;

    /// Whether it wants the two calls below, which slow machine code down.
    virtual bool followsMachineCode() const { return false; }
    /// Sees each instruction before it starts, as the Z80's `pc`, and is likewise asked again after a stop.
    virtual bool stopBeforeInstruction(Machine& /*machine*/) { return false; }
    /// The running instruction has written to RAM. What ROM routines that inkey does itself write is not told.
    virtual void noteWrite(const Machine& /*machine*/, Address /*address*/, std::uint8_t /*before*/) {}
};

}  // namespace inkey::runtime
