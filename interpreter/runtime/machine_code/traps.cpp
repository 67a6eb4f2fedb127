#include "interpreter/runtime/machine_code/traps.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/executive/waiting.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/calculator.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/missing_routines.hpp"
#include "interpreter/runtime/machine_code/returns.hpp"
#include "interpreter/runtime/machine_code/running.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/machine_code/tape_routines.hpp"
#include "interpreter/runtime/machine_code/waits.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

bool reset(Machine& /*machine*/) { throw Restart{.fromCold = true}; }
bool newProgram(Machine& /*machine*/) { throw Restart{}; }
bool resetOrNew(Machine& machine) { throw Restart{.fromCold = machine.z80.af.high == 0}; }

bool raiseNumbered(Machine& machine, int errorNumber) {
    machine.memory.setByte(sys::kErrNr, errorNumber);
    machine.machineCode.trapped.reset();
    raiseError(machine);
    return true;
}
bool raiseFollowingByte(Machine& machine) {
    const auto& compiled = machine.machineCode.compiled;
    if (compiled && topOfStack(machine) == compiled->refusal + 1)
        fail(ReportCode::invalidArgument,
             "a compiled program has no lines of BASIC, and does not keep memory as BASIC does");
    return raiseNumbered(machine, machine.memory.byte(topOfStack(machine)));
}
bool raiseRegisterL(Machine& machine) { return raiseNumbered(machine, machine.z80.hl.low); }

bool countFrameAndScanKeys(Machine& machine) {
    constexpr int kOpcodesFetched = 106;
    z80::Registers& registers = machine.z80;
    if (registers.pc == rom::kInterruptPushed) {
        registers.hl = popWord(machine);
        registers.af = popWord(machine);
    }
    doRomInterrupt(machine);
    registers.refresh(kOpcodesFetched);
    registers.iff1 = registers.iff2 = true;
    machine.clock.now += cost::kInterrupt;
    returnFromRoutine(machine);
    return true;
}

/// Gives true once "scroll?" has been answered. Until then each call waits for an interrupt.
bool answerScroll(Machine& machine) {
    answerUnattended(machine);
    poll(machine);
    if (const std::optional<screen::Key> key = takeKey(machine))
        answerScrollPrompt(machine, *key);
    else
        machine.clock.wait(kTicksPerFrame - machine.clock.now % kTicksPerFrame);
    return !machine.printing.held;
}

/// The listing that the editor shows stops at the foot of the screen, with no "scroll?".
bool endsAutomaticListing(Machine& machine) {
    constexpr Flag kAutomaticListing{sys::kTvFlag, 0x10};
    constexpr Address kListSp = 23615;
    Memory& memory = machine.memory;
    z80::Registers& registers = machine.z80;
    if (!memory.is(kAutomaticListing)) return false;
    const Position position = positionAt(memory, sys::kSPosn);
    const bool needsRow = registers.af.high == syntax::control::kEnter || position.column == 1;
    if (!needsRow || position.line > memory.byte(sys::kDfSz) + 1) return false;
    memory.set(kAutomaticListing, false);
    registers.sp = memory.word(kListSp);
    returnFromRoutine(machine);
    return true;
}

bool printRegisterA(Machine& machine) {
    if (endsAutomaticListing(machine)) return true;
    const bool wasHeld = machine.printing.held;
    if (!wasHeld) printOut(machine, static_cast<char>(machine.z80.af.high));
    if (!machine.printing.held || answerScroll(machine)) returnFromRoutine(machine);
    return true;
}

/// Code that calls into PO-SCR has the ROM itself ask "scroll?", and wait for a key. So too for "Start tape".
bool answerIfRomPrompts(Machine& machine) {
    const Address caller = topOfStack(machine);
    if ((caller > rom::kAskToScroll && caller < rom::kScrollMessage) || caller == rom::kAfterTapePrompt)
        answerUnattended(machine);
    return false;
}

// These are the ROM's own work, but a key script has to know that the program is looking.
bool noteLook(Machine& machine) {
    poll(machine);
    return false;
}
bool noteWaitForKey(Machine& machine) {
    answerIfRomPrompts(machine);
    return noteLook(machine);
}
bool noteKeyScan(Machine& machine) { return topOfStack(machine) >= kDisplayAddress && noteLook(machine); }

bool randomizeForCode(Machine& machine) {
    if (!machine.settings.seedIsPinned) {
        if (machine.settings.seed == 0) return false;
        machine.memory.setWord(sys::kSeed, seedFromClock(machine));
    }
    returnFromRoutine(machine);
    return true;
}

struct Trap {
    Address address;
    bool (*routine)(Machine&);  ///< Gives false if the ROM's own code is to run after all.
    /// The free ROM has other code of its own at the address, so the trap is only for a jump there from RAM.
    bool isForMissingRoutine = false;
};

constexpr std::array kTraps = {
    Trap{rom::kInterrupt, countFrameAndScanKeys},
    Trap{rom::kInterruptPushed, countFrameAndScanKeys},
    Trap{rom::kPrintOut, printRegisterA},
    Trap{rom::kFirstOperand, printRegisterA},
    Trap{rom::kLastOperand, printRegisterA},
    Trap{rom::kStackBc, returnFromUsr},
    Trap{rom::kCalculatorReentry, returnStackedValue},
    Trap{kFreeCalculatorLoop, calculateAsOriginal},
    Trap{rom::kAfterOutput, returnToStatement},
    Trap{rom::kChannelFlags, notePrinterChannel},
    Trap{rom::kKeyInput, enterFreeKeyInput},
    Trap{rom::kWaitKey, noteWaitForKey},
    Trap{kFreeKeyWait, answerIfRomPrompts},
    Trap{rom::kKeyScan, noteKeyScan},
    Trap{rom::kPause, pauseForCode},
    Trap{rom::kEditor, editAnswerForCode},
    Trap{rom::kShowEditLine, showAnswerForCode},
    Trap{rom::kSeedFromClock, randomizeForCode},
    Trap{rom::kBeep, beepForCompiled},
    Trap{rom::kPrintNumber, printNumberAsOriginal},
    Trap{rom::kError, raiseFollowingByte},
    Trap{rom::kErrorInL, raiseRegisterL},
    Trap{rom::kLoadBytes, loadBytes},
    Trap{rom::kLoadBytesBare, loadBytes},
    Trap{rom::kAfterLoadBlock, returnFromLoadBlock},
    Trap{rom::kSaveBytes, saveBytes},
    Trap{rom::kSaveBytesBare, saveBytes},
    Trap{rom::kAfterTape, returnFromTape},
    Trap{rom::kStatementLoop, goOnInBasic},
    Trap{rom::kStatementStart, goOnInBasic},
    Trap{rom::kAfterStatement, goOnInBasic},
    Trap{rom::kAfterBreakTest, goOnInBasic},
    Trap{rom::kRunCommand, goOnInBasic},
    Trap{rom::kGoToLine, goOnInBasic},
    Trap{rom::kLineEnd, goOnInBasic},
    Trap{rom::kNextStatement, goOnInBasic},
    Trap{rom::kReport, showReport},
    Trap{rom::kClearCommand, returnToEditor},
    Trap{rom::kEditCommand, returnToEditor},
    Trap{rom::kReset, reset},
    Trap{rom::kNew, newProgram},
    Trap{rom::kStartOrNew, resetOrNew},

    Trap{0x0EAC, printScreen, true},                    // COPY
    Trap{0x0ECD, printBuffer, true},                    // COPY-BUFF
    Trap{0x0EDF, clearPrinterBuffer, true},             // CLEAR-PRB
    Trap{0x1F1A, measureMemoryInUse, true},             // FREE-MEM
    Trap{0x2535, stackScreenCharacterFromStack, true},  // S-SCRN$-S
    Trap{0x2538, stackScreenCharacter, true},
};

/// A routine that inkey does in one go, such as a scroll, would have been interrupted on the way.
void makeUpInterrupts(Machine& machine) {
    const z80::Registers& registers = machine.z80;
    if (!machine.machineCode.isBusy() || !registers.iff1) return;
    while (machine.clock.now >= machine.nextInterrupt() && registers.iff1) {
        ++machine.interrupts;
        registers.interruptMode == 2 ? interrupt(machine) : doRomInterrupt(machine);
    }
}

}  // namespace

const z80::Addresses& trapAddresses() {
    static const z80::Addresses addresses = [] {
        z80::Addresses all;
        for (const Trap& trap : kTraps) all[trap.address] = !trap.isForMissingRoutine;
        return all;
    }();
    return addresses;
}

bool springTrap(Machine& machine) {
    const Address address = machine.z80.pc;
    if (trapAddresses()[address] && std::ranges::find(kTraps, address, &Trap::address)->routine(machine)) {
        ++machine.instructions;
        makeUpInterrupts(machine);
        return true;
    }
    requireRom(machine);
    return false;
}

bool springTrapFromRam(Machine& machine) {
    const auto trap = std::ranges::find(kTraps, machine.z80.pc, &Trap::address);
    return trap != kTraps.end() && trap->isForMissingRoutine && trap->routine(machine);
}

}  // namespace inkey::runtime
