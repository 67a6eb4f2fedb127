#include "interpreter/runtime/machine_code/waits.hpp"

#include <utility>

#include "interpreter/runtime/io/channels.hpp"
#include "interpreter/runtime/io/editor.hpp"
#include "interpreter/runtime/keyboard/keyboard.hpp"
#include "interpreter/runtime/machine_code/stack.hpp"
#include "interpreter/runtime/machine_code/tape_routines.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

constexpr Flag kAnswering{23665, 0x20};

/// The line in the work space, which is the last thing in BASIC's memory. The ROM shows no hidden numbers.
EditLine answerIn(const Memory& memory) {
    EditLine line;
    for (int address = memory.word(sys::kWorksp); address < memory.word(sys::kStkbot); ++address) {
        if (address == memory.word(sys::kKCur)) line.cursor = line.text.size();
        if (address == memory.word(sys::kXPtr)) line.errorAt = line.text.size();
        if (memory.byte(address) == syntax::control::kNumber)
            address += syntax::kHiddenNumberSize - 1;
        else if (address + 1 < memory.word(sys::kStkbot))
            line.text += static_cast<char>(memory.byte(address));
    }
    return line;
}

void giveAnswer(Machine& machine, const EditLine& line) {
    constexpr int kStackRoom = 256;
    Memory& memory = machine.memory;
    const int start = memory.word(sys::kWorksp);
    const int end = start + static_cast<int>(line.text.size()) + 1;
    if (end + kStackRoom > machine.z80.sp) fail(ReportCode::outOfMemory, "the answer is too long");
    memory.write(start, line.text + syntax::control::kEnter);
    memory.setWord(sys::kKCur, start + static_cast<int>(line.cursor));
    memory.setWord(sys::kXPtr, 0);
    for (const Address pointer : {sys::kStkbot, sys::kStkend}) memory.setWord(pointer, end);
}

bool isAnswering(const Machine& machine) {
    return machine.memory.is(kAnswering) && currentChannel(machine.memory) == Channel::lowerScreen &&
           !hasOwnInterrupt(machine);
}

}  // namespace

void awaitInCode(Machine& machine, Suspension wait) {
    CodeCall& call = *machine.machineCode.call;
    call.interrupted = std::exchange(machine.suspension, std::move(wait));
    call.isWaiting = true;
}

void resumeCode(Machine& machine) {
    CodeCall& call = *machine.machineCode.call;
    const Suspension ended = *std::exchange(machine.suspension, std::exchange(call.interrupted, std::nullopt));
    call.isWaiting = false;
    if (ended.wait == Suspension::Wait::tape) return goOnWithTape(machine, ended);
    if (ended.wait == Suspension::Wait::line) giveAnswer(machine, ended.line);
    returnFromRoutine(machine);
}

// An interrupt routine of the program's own has to go on through a wait.
bool pauseForCode(Machine& machine) {
    if (hasOwnInterrupt(machine) || !machine.z80.iff1) {
        if (machine.z80.bc == 0) poll(machine);
        return false;
    }
    awaitInCode(machine, {.frames = machine.z80.bc});
    return true;
}

bool editAnswerForCode(Machine& machine) {
    if (!isAnswering(machine)) return false;
    const EditLine line = answerIn(machine.memory);
    drawEditLine(machine, line);
    awaitInCode(machine, {.wait = Suspension::Wait::line, .line = line});
    return true;
}

bool showAnswerForCode(Machine& machine) {
    if (!isAnswering(machine) || machine.memory.byte(sys::kKCur + 1) != 0) return false;
    const EditLine line = answerIn(machine.memory);
    acceptEditLine(machine, line, line.text);
    returnFromRoutine(machine);
    return true;
}

}  // namespace inkey::runtime
