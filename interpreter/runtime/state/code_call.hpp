// The call of machine code that a machine is in the middle of.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/runtime/state/hardware.hpp"
#include "interpreter/runtime/state/report.hpp"
#include "interpreter/runtime/state/suspension.hpp"
#include "interpreter/runtime/state/system_variables.hpp"
#include "interpreter/tape/compiled.hpp"

namespace inkey::runtime {

/// BASIC's memory as machine code was given it, to tell afterwards what the code has changed.
struct LaidOut {
    bool isWhole = false;  ///< False if the program and its variables did not fit.
    std::string program;
    std::string variables;
    std::string goSubs;
    Address nextCharacter = 0;  ///< CH ADD.
    Address dataAddress = 0;    ///< DATADD.

    /// Unlike any memory, so that all of it is read back.
    static LaidOut unknown() { return {.isWhole = true, .variables = "?", .goSubs = "?"}; }
    bool operator==(const LaidOut&) const = default;
};

/// One passage from BASIC into machine code.
struct CodeCall {
    enum class Kind {
        usr,
        interrupt,  ///< An IM 2 routine.
        channel,    ///< An output routine that BASIC is printing through.
        input,      ///< An input routine that INKEY$# is reading.
        jump,       ///< The statement is over, and the stack led here: after an error, or a LOAD over it.
    };

    Kind kind = Kind::usr;
    Address entry = 0;
    Address stack = 0;  ///< SP once it has returned.
    Ticks owed = 0;     ///< What is left of the statement that an interrupt broke into.
    LaidOut laidOut;
    std::vector<std::size_t> stacked;  ///< The held values that are on the calculator's stack.
    Address arguments = 0;             ///< What DEFADD was before the call.
    /// The code waits in the ROM. Machine::suspension says for what, and the statement's own wait is kept here.
    bool isWaiting = false;
    std::optional<Suspension> interrupted;

    bool operator==(const CodeCall&) const = default;
};

struct MachineCode {
    std::uint64_t clockReads = 0;  ///< How often machine code has read FRAMES.
    std::optional<CodeCall> call;
    /// What BASIC has printed to a channel with an output routine of its own, and the routine has yet to be given.
    std::string channelText;
    /// The last error that ERR SP led to machine code, kept for its cause.
    std::optional<Report> trapped;
    std::optional<tape::Header> headerToSave;
    bool isSeeking = false;  ///< The host has been asked for the file whose header is being looked for.
    std::shared_ptr<const tape::Compiled> compiled;  ///< If that is what runs, in place of the lines.

    /// Whether the machine is in machine code, so that the Z80's registers are those of its next instruction.
    bool isRunning() const { return call.has_value(); }
    /// Whether interrupts are the Z80's to take.
    bool isBusy() const { return call && !call->isWaiting; }
    bool operator==(const MachineCode&) const = default;
};

/// Every LET and NEXT notes one, so it is a single word.
class Assignment {
public:
    Assignment(Index step = 0, bool madeNumber = false) : bits_(step | (madeNumber ? kMadeNumber : 0)) {}

    Index step() const { return bits_ & ~kMadeNumber; }
    bool madeNumber() const { return (bits_ & kMadeNumber) != 0; }
    bool operator==(const Assignment&) const = default;

private:
    static constexpr Index kMadeNumber = Index{1} << 31;
    Index bits_;
};

/// Where BASIC's areas are in the 64K, and what else it takes to show them there. memory/ does that.
struct MemoryMap {
    Address program = kProgramAddress;
    Address stackTop = 0;  ///< RAMTOP as of the last CLEAR: a POKE to it does not move the stack.
    /// The address on the stack that an error returns to, unless it is the ROM's own.
    std::optional<Address> errorHandler;
    std::optional<Address> errorStack;  ///< ERR SP, if it has been pointed somewhere else.
    bool programHasChanged = false;     ///< It is parsed again when the running statement ends.
    Assignment lastAssignment;
    /// What follows the last variable and is not one. Some programs keep their machine code there.
    std::string strayBytes;

    bool operator==(const MemoryMap&) const = default;
};

}  // namespace inkey::runtime
