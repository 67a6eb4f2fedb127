#include "interpreter/runtime/machine_code/takeovers.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/keyboard.hpp"
#include "interpreter/runtime/io/printing.hpp"
#include "interpreter/runtime/machine_code/calculator.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/returns.hpp"
#include "interpreter/runtime/machine_code/running.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/machine_code/tape_routines.hpp"
#include "interpreter/runtime/rom_addresses.hpp"
#include "interpreter/runtime/waiting.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

bool reset(Machine& /*machine*/) { throw Restart{.fromCold = true}; }
bool newProgram(Machine& /*machine*/) { throw Restart{}; }
bool resetOrNew(Machine& machine) { throw Restart{.fromCold = machine.processor.registers.af.high == 0}; }

bool raiseNumbered(Machine& machine, int errorNumber) {
    machine.memory.setByte(sys::kErrNr, errorNumber);
    machine.processor.trapped.reset();
    raiseError(machine);
    return true;
}
bool raiseFollowingByte(Machine& machine) {
    return raiseNumbered(machine, machine.memory.byte(topOfStack(machine)));
}
bool raiseRegisterL(Machine& machine) { return raiseNumbered(machine, machine.processor.registers.hl.low); }

bool countFrameAndScanKeys(Machine& machine) {
    constexpr int kOpcodesFetched = 106;
    z80::Registers& registers = machine.processor.registers;
    if (registers.pc == rom::kInterruptPushed) {
        registers.hl = popWord(machine);
        registers.af = popWord(machine);
    }
    doRomInterrupt(machine);
    registers.r = (registers.r & 0x80) | ((registers.r + kOpcodesFetched) & 0x7F);
    registers.iff1 = registers.iff2 = true;
    machine.clock.now += cost::kInterrupt;
    returnFromRoutine(machine);
    return true;
}

void answerUnattended(Machine& machine) {
    if (machine.settings.promptsAnswerThemselves || !machine.keyboard.script.empty()) typeKey(machine, 'y');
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
    z80::Registers& registers = machine.processor.registers;
    if (!memory.is(kAutomaticListing)) return false;
    const Position position = positionAt(memory, sys::kSPosn);
    const bool needsRow = registers.af.high == syntax::control::kEnter || position.column == 1;
    if (!needsRow || position.line > memory.byte(sys::kDfSz) + 1) return false;
    memory.set(kAutomaticListing, false);
    registers.sp = memory.word(kListSp);
    returnFromRoutine(machine);
    return true;
}

/// The ROM collects a control code's operands by changing the channel's routine, and then leaves its own there.
void unhookForOperands(Machine& machine) {
    Memory& memory = machine.memory;
    if (machine.printing.awaited[static_cast<int>(currentChannel(memory))] != 0)
        memory.setWord(memory.word(sys::kCurchl), rom::kPrintOut);
}

bool printRegisterA(Machine& machine) {
    if (endsAutomaticListing(machine)) return true;
    const bool wasHeld = machine.printing.held;
    if (!wasHeld) printOut(machine, static_cast<char>(machine.processor.registers.af.high));
    unhookForOperands(machine);
    if (!machine.printing.held || answerScroll(machine)) returnFromRoutine(machine);
    return true;
}

/// Code that calls into PO-SCR has the ROM itself ask "scroll?", and wait for a key.
bool answerIfRomAsksToScroll(Machine& machine) {
    const Address caller = topOfStack(machine);
    if (caller > rom::kAskToScroll && caller < rom::kScrollMessage) answerUnattended(machine);
    return false;
}

// These are the ROM's own work, but a key script has to know that the program is looking.
bool noteLook(Machine& machine) {
    poll(machine);
    return false;
}
bool noteWaitForKey(Machine& machine) {
    answerIfRomAsksToScroll(machine);
    return noteLook(machine);
}
bool noteKeyScan(Machine& machine) { return topOfStack(machine) >= kDisplayAddress && noteLook(machine); }
bool noteEndlessPause(Machine& machine) { return machine.processor.registers.bc == 0 && noteLook(machine); }

struct Takeover {
    Address address;
    bool (*routine)(Machine&);
};

constexpr std::array kTakeovers = {
    Takeover{rom::kInterrupt, countFrameAndScanKeys},
    Takeover{rom::kInterruptPushed, countFrameAndScanKeys},
    Takeover{rom::kPrintOut, printRegisterA},
    Takeover{rom::kStackBc, returnFromUsr},
    Takeover{rom::kCalculatorReentry, returnStackedValue},
    Takeover{kFreeCalculatorLoop, calculateAsOriginal},
    Takeover{rom::kAfterOutput, returnToStatement},
    Takeover{rom::kChannelFlags, notePrinterChannel},
    Takeover{rom::kKeyInput, enterFreeKeyInput},
    Takeover{rom::kWaitKey, noteWaitForKey},
    Takeover{kFreeKeyWait, answerIfRomAsksToScroll},
    Takeover{rom::kKeyScan, noteKeyScan},
    Takeover{rom::kPause, noteEndlessPause},
    Takeover{rom::kError, raiseFollowingByte},
    Takeover{rom::kErrorInL, raiseRegisterL},
    Takeover{rom::kLoadBytes, loadBytes},
    Takeover{rom::kLoadBytesBare, loadBytes},
    Takeover{rom::kAfterLoadBlock, returnFromLoadBlock},
    Takeover{rom::kSaveBytes, saveBytes},
    Takeover{rom::kSaveBytesBare, saveBytes},
    Takeover{rom::kAfterTape, returnFromTape},
    Takeover{rom::kStatementLoop, goOnInBasic},
    Takeover{rom::kStatementStart, goOnInBasic},
    Takeover{rom::kAfterStatement, goOnInBasic},
    Takeover{rom::kAfterBreakTest, goOnInBasic},
    Takeover{rom::kRunCommand, goOnInBasic},
    Takeover{rom::kGoToLine, goOnInBasic},
    Takeover{rom::kLineEnd, goOnInBasic},
    Takeover{rom::kNextStatement, goOnInBasic},
    Takeover{rom::kReport, showReport},
    Takeover{rom::kClearCommand, returnToEditor},
    Takeover{rom::kEditCommand, returnToEditor},
    Takeover{rom::kReset, reset},
    Takeover{rom::kNew, newProgram},
    Takeover{rom::kStartOrNew, resetOrNew},
};

/// A routine that inkey does in one go, such as a scroll, would have been interrupted on the way.
void makeUpInterrupts(Machine& machine) {
    const z80::Registers& registers = machine.processor.registers;
    if (!machine.processor.isRunning() || !registers.iff1) return;
    while (machine.clock.now >= nextInterrupt(machine) && registers.iff1) {
        ++machine.keyboard.framesScanned;
        registers.interruptMode == 2 ? interrupt(machine) : doRomInterrupt(machine);
    }
}

}  // namespace

const z80::RomAddresses& takenOver() {
    static const z80::RomAddresses addresses = [] {
        z80::RomAddresses all;
        for (const Takeover& takeover : kTakeovers) all.set(takeover.address);
        return all;
    }();
    return addresses;
}

bool takeOver(Machine& machine) {
    const Address address = machine.processor.registers.pc;
    if (takenOver()[address] && std::ranges::find(kTakeovers, address, &Takeover::address)->routine(machine)) {
        ++machine.processor.instructions;
        makeUpInterrupts(machine);
        return true;
    }
    requireRom(machine);
    return false;
}

}  // namespace inkey::runtime
