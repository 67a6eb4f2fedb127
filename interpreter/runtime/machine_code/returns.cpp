#include "interpreter/runtime/machine_code/returns.hpp"

#include <fmt/format.h>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/plan.hpp"
#include "interpreter/runtime/executive/ending.hpp"
#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/machine_code/calls.hpp"
#include "interpreter/runtime/machine_code/free_rom.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/arguments.hpp"
#include "interpreter/runtime/memory/program_area.hpp"
#include "interpreter/runtime/memory/read_back.hpp"
#include "interpreter/runtime/state/costs.hpp"
#include "interpreter/runtime/state/rom_addresses.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

using Kind = CodeCall::Kind;

void abandonStatement(Machine& machine) {
    machine.suspension.reset();
    machine.evaluation = {};
    machine.machineCode.channelText.clear();
    machine.printing.held = false;
    machine.printing.heldText.clear();
    machine.next = machine.current + 1;
}

Place placeInMemory(const Memory& memory) { return {memory.word(sys::kPpc), memory.byte(sys::kSubppc)}; }

/// For code that does not come back to the statement that called it. It may have brought another program.
void leaveForGood(Machine& machine) {
    const Place place = placeInMemory(machine.memory);
    leaveMachineCode(machine);
    abandonStatement(machine);
    if (machine.map.programHasChanged) adoptBasic(machine);
    if (const Index after = machine.code->afterStatement(place); after != machine.code->lost())
        machine.current = after - 1;
}

/// The statements that can go on after code has read some of their text. Any other is dropped.
bool heedsUnreadText(syntax::Command command) {
    using enum syntax::Command;
    return command == print || command == lprint || command == nonsense;
}

/// Code can read parameters of its own from the text after the USR, and BASIC then goes on after them.
void skipWhatWasRead(Machine& machine, int from, int to) {
    const Code& code = *machine.code;
    const int endOfLine = addressInLine(machine, machine.current, textOfLine(code, machine.current).size());
    const bool isInStatement = from >= addressInLine(machine, machine.current, code[machine.current].span.begin);
    if (!isInStatement || to <= from || to > endOfLine || machine.map.programHasChanged) return;
    if (machine.memory.read(from, to - from).find_first_not_of(' ') == std::string::npos) return;
    const std::optional<Index> step = stepFrom(machine, to);
    if (!step) return;
    machine.evaluation.unreadFrom = to - addressInLine(machine, machine.current, 0);
    if (*step == machine.current + 1) {
        if (!heedsUnreadText(code[machine.current].command)) abandonStatement(machine);
        return;
    }
    machine.memory.setWord(sys::kNewppc, code[*step - 1].place.line);
    machine.memory.setByte(sys::kNsppc, code[*step - 1].place.statement + 1);
}

void giveValue(Machine& machine, Number value) {
    const int readFrom = machine.machineCode.call->laidOut.nextCharacter;
    readBackValues(machine, machine.machineCode.call->stacked);
    leaveMachineCode(machine);
    hold(machine, value);
    skipWhatWasRead(machine, readFrom, machine.memory.word(sys::kChAdd));
}

/// An input routine sets the carry flag if it has a character in A. The stack has the channel that was in use.
void giveCharacter(Machine& machine) {
    const z80::Pair af = machine.z80.af;
    machine.memory.setWord(sys::kCurchl, popWord(machine));
    reselectChannel(machine);
    leaveMachineCode(machine);
    hold(machine, af.low & z80::kCarry ? std::string(1, static_cast<char>(af.high)) : std::string());
}

/// Makes the text from an address to the end of its line the direct command, and gives its first step.
Index takeAsCommand(Machine& machine, int address) {
    const Memory& memory = machine.memory;
    int end = address;
    while (end < Memory::kSize && memory.byte(end) != syntax::control::kEnter)
        end += memory.byte(end) == syntax::control::kNumber ? syntax::kHiddenNumberSize : 1;
    replaceCommand(machine, memory.read(address, end - address));
    return machine.code->direct();
}

/// The first statement that starts at CH ADD or after it. The text need not be in the program.
Index stepFromNextCharacter(Machine& machine) {
    const int address = machine.memory.word(sys::kChAdd);
    const std::optional<Index> step = stepFrom(machine, address);
    return step ? *step : takeAsCommand(machine, address);
}

Index stepToGoOnAt(Machine& machine, Address entry) {
    const Memory& memory = machine.memory;
    if (entry == rom::kGoToLine) machine.memory.setWord(sys::kNewppc, machine.z80.hl);
    if (entry == rom::kLineEnd) return stepFrom(machine, memory.word(sys::kNxtlin)).value_or(machine.code->end());
    if (entry == rom::kStatementLoop || entry == rom::kStatementStart || entry == rom::kNextStatement)
        return stepFromNextCharacter(machine);
    const bool isOrdered = memory.byte(sys::kNsppc) < 0x80;
    if (entry == rom::kRunCommand || (isOrdered && memory.word(sys::kNewppc) >= 0x8000)) {
        machine.memory.setWord(sys::kNewppc, Place::kDirectLine);
        takeAsCommand(machine, memory.word(sys::kELine));
    }
    if (!isOrdered && (entry == rom::kRunCommand || entry == rom::kGoToLine))
        machine.memory.setByte(sys::kNsppc, 0);
    const std::optional<Index> ordered = takeOrderedJump(machine);
    return ordered ? *ordered : stepFromNextCharacter(machine);
}

bool isKnownError(int number) { return number == 0xFF || reportForErrorNumber(number) != ReportCode::ok; }

Report reportFromErrorNumber(const Machine& machine) {
    const int number = machine.memory.byte(sys::kErrNr);
    const std::optional<Report>& trapped = machine.machineCode.trapped;
    if (trapped && errorNumberOf(trapped->code) == number) return *trapped;
    const bool isBasics = !Report{reportForErrorNumber(number)}.isError() || machine.machineCode.compiled;
    if (isKnownError(number)) return {reportForErrorNumber(number), isBasics ? "" : "raised by machine code"};
    return {
        ReportCode::machineCode,
        fmt::format("RST 8 with the code {} is no report: it calls on a disk interface or a Microdrive", number)};
}

}  // namespace

bool returnFromUsr(Machine& machine) {
    const MachineCode& machineCode = machine.machineCode;
    // Code that has moved the stack has taken the return address with it, and the word above.
    const bool isOwnReturn =
        machine.z80.sp == machineCode.call->stack ||
        (topOfStack(machine) == rom::kCalculatorReentry && machine.z80.otherHl == rom::kAfterUsrLiteral);
    if (machineCode.call->kind != Kind::usr || !isOwnReturn) return false;
    giveValue(machine, Number::small(machine.z80.bc));
    return true;
}

bool returnStackedValue(Machine& machine) {
    const MachineCode& machineCode = machine.machineCode;
    if (machineCode.call->kind != Kind::usr || machine.z80.sp != machineCode.call->stack + 2) return false;
    giveValue(machine, numberAt(machine.memory, machine.z80.de - kStackedBytes));
    return true;
}

bool returnToStatement(Machine& machine) {
    MachineCode& machineCode = machine.machineCode;
    const Kind kind = machineCode.call->kind;
    if (kind == Kind::usr || kind == Kind::jump || machine.z80.sp != machineCode.call->stack) return false;
    if (kind == Kind::input) {
        giveCharacter(machine);
        return true;
    }
    if (kind == Kind::channel && !machineCode.channelText.empty()) {
        sendNextCharacter(machine);
        return true;
    }
    const Ticks owed = machineCode.call->owed;
    leaveMachineCode(machine);
    machine.clock.now += owed;
    machine.clock.inMachineCode -= owed;
    return true;
}

bool goOnInBasic(Machine& machine) {
    // The ROM checks a line's syntax with the same loop.
    if (!machine.memory.is(flag::kRunning)) return false;
    const Address entry = machine.z80.pc;
    const Address stack = machine.z80.sp;
    leaveForGood(machine);
    // Code that has moved the stack and ERR SP together means BASIC to go on with them.
    if (machine.map.errorStack == stack && stack >= kDisplayAddress && stack < Memory::kSize - kGoSubBytes) {
        machine.goSubs.clear();
        machine.map.stackTop = stack + kGoSubBytes;
        readBackStack(machine);
    }
    machine.next = stepToGoOnAt(machine, entry);
    machine.clock.now += cost::kStatement;
    return true;
}

// For a code that is no report, the original ROM prints whatever follows its table of messages.
bool showReport(Machine& machine) {
    if (!isKnownError(machine.memory.byte(sys::kErrNr)) && hasGivenRom(machine)) {
        machine.machineCode.trapped = reportFromErrorNumber(machine);
        return false;
    }
    const Report report = reportFromErrorNumber(machine);
    const Place place = placeInMemory(machine.memory);
    leaveForGood(machine);
    finish(machine, report, place);
    return true;
}

bool returnToEditor(Machine& machine) {
    const std::optional<Report> trapped = machine.machineCode.trapped;
    leaveForGood(machine);
    finishUnannounced(machine, trapped && trapped->code == ReportCode::machineCode ? *trapped : Report{});
    return true;
}

}  // namespace inkey::runtime
