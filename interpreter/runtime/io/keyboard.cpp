#include "interpreter/runtime/io/keyboard.hpp"

#include <algorithm>
#include <array>

#include "interpreter/runtime/costs.hpp"
#include "interpreter/runtime/io/key_matrix.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::runtime {
namespace {

// KSTATE has two sets of four bytes, so that a second key can go down before the first has been forgotten.
constexpr std::array<int, 2> kKeySets = {sys::kKstate + 4, sys::kKstate};
constexpr int kFreeSet = 0xFF;
constexpr int kFramesToForget = 5;
enum KeySetField { forgetCount = 1, repeatCount = 2, decodedKey = 3 };

bool isFree(const Memory& memory, int set) { return (memory.byte(set) & 0x80) != 0; }

bool countDown(Memory& memory, int address) {
    memory.setByte(address, memory.byte(address) - 1);
    return memory.byte(address) == 0;
}

void announce(Memory& memory, screen::Key key) {
    memory.setByte(sys::kLastK, key);
    memory.set(flag::kNewKey, true);
}

std::optional<screen::Key> keyThatIsDown(const Machine& machine) {
    const std::optional<screen::Key> key = soleKey(machine.keyboard.down);
    return key && machine.memory.is(flag::kCapsLock) ? syntax::toUpper(*key) : key;
}

/// In graphics mode a letter types its UDG, though INKEY$ still gives the letter.
screen::Key inCurrentMode(const Memory& memory, screen::Key key) {
    const bool graphics = memory.byte(sys::kMode) >= 2 && memory.byte(sys::kMode) <= 128;
    return graphics && syntax::isLetter(key) ? syntax::toLower(key) - 'a' + syntax::kFirstUdg : key;
}

void noteKeyDown(Memory& memory, screen::Key key) {
    const int cap = keyCap(key);
    if (const auto set = std::ranges::find_if(kKeySets, [&](int at) { return memory.byte(at) == cap; });
        set != kKeySets.end()) {
        memory.setByte(*set + forgetCount, kFramesToForget);
        if (!countDown(memory, *set + repeatCount)) return;
        memory.setByte(*set + repeatCount, memory.byte(sys::kRepper));
        return announce(memory, memory.byte(*set + decodedKey));
    }
    const auto set = std::ranges::find_if(kKeySets, [&](int at) { return isFree(memory, at); });
    if (set == kKeySets.end()) return;
    memory.setByte(*set, cap);
    memory.setByte(*set + forgetCount, kFramesToForget);
    memory.setByte(*set + repeatCount, memory.byte(sys::kRepdel));
    memory.setByte(*set + decodedKey, inCurrentMode(memory, key));
    announce(memory, inCurrentMode(memory, key));
}

void scanKeys(Machine& machine) {
    Memory& memory = machine.memory;
    for (const int set : kKeySets)
        if (!isFree(memory, set) && countDown(memory, set + forgetCount)) memory.setByte(set, kFreeSet);
    if (const std::optional<screen::Key> key = keyThatIsDown(machine)) noteKeyDown(memory, *key);
}

bool keyboardIsAtRest(const Machine& machine) {
    return machine.keyboard.down.empty() && isFree(machine.memory, kKeySets[0]) &&
           isFree(machine.memory, kKeySets[1]);
}

void countFrames(Memory& memory, std::uint64_t frames) {
    const std::uint64_t total = memory.word(sys::kFrames) + 65536 * memory.byte(sys::kFrames + 2) + frames;
    memory.setWord(sys::kFrames, static_cast<int>(total & 0xFFFF));
    memory.setByte(sys::kFrames + 2, static_cast<int>(total >> 16 & 0xFF));
}

}  // namespace

void catchUp(Machine& machine) {
    Keyboard& keyboard = machine.keyboard;
    const std::uint64_t frame = machine.clock.now / kTicksPerFrame;
    if (frame > keyboard.framesScanned && !machine.processor.isRunning() && !hasOwnInterrupt(machine)) {
        if (!machine.processor.registers.iff1) keyboard.framesScanned = frame;
        countFrames(machine.memory, frame - keyboard.framesScanned);
        while (keyboard.framesScanned < frame && !keyboardIsAtRest(machine)) {
            releaseScriptedKey(keyboard, ++keyboard.framesScanned * kTicksPerFrame);
            scanKeys(machine);
        }
        keyboard.framesScanned = frame;
    }
    releaseScriptedKey(keyboard, machine.clock.now);
}

void doRomInterrupt(Machine& machine) {
    releaseScriptedKey(machine.keyboard, machine.clock.now);
    countFrames(machine.memory, 1);
    scanKeys(machine);
}

void waitUninterrupted(Machine& machine, Ticks ticks) {
    catchUp(machine);
    machine.clock.wait(ticks);
    machine.keyboard.framesScanned = machine.clock.now / kTicksPerFrame;
    z80::Registers& registers = machine.processor.registers;
    if (!registers.iff1) machine.deadline = 0;
    registers.iff1 = registers.iff2 = true;
}

void pressKey(Machine& machine, screen::Key key) {
    releaseKey(machine, key);
    // The ROM would take a quick second tap for a bounce, and has no room for a quick third key.
    if (!soleKey(machine.keyboard.down))
        for (const int set : kKeySets) machine.memory.setByte(set, kFreeSet);
    machine.keyboard.down.push_back(key);
}

void releaseKey(Machine& machine, screen::Key key) {
    catchUp(machine);
    std::erase(machine.keyboard.down, key);
}

void typeKey(Machine& machine, screen::Key key) {
    catchUp(machine);
    Memory& memory = machine.memory;
    announce(memory, inCurrentMode(memory, memory.is(flag::kCapsLock) ? syntax::toUpper(key) : key));
}

void poll(Machine& machine) {
    ++machine.keyboard.looks;
    look(machine);
}

bool noKeyIsComing(Machine& machine) {
    catchUp(machine);
    return machine.keyboard.script.empty() && machine.keyboard.down.empty() && !machine.memory.is(flag::kNewKey);
}

std::optional<screen::Key> takeKey(Machine& machine) {
    catchUp(machine);
    if (!machine.memory.is(flag::kNewKey)) return std::nullopt;
    machine.memory.set(flag::kNewKey, false);
    return machine.memory.byte(sys::kLastK);
}

std::optional<screen::Key> pollKey(Machine& machine) {
    poll(machine);
    const std::optional<screen::Key> key = keyThatIsDown(machine);
    if (key) machine.clock.now += cost::kInkeyFound;
    return key;
}

int readKeyRows(Machine& machine, int rowMask) {
    poll(machine);
    return keyRows(machine, rowMask);
}

int keyRows(Machine& machine, int rowMask) {
    constexpr int kNothingPressed = 0xBF;
    catchUp(machine);
    const KeyMatrix matrix = matrixOf(machine.keyboard.down);
    int value = kNothingPressed;
    for (int row = 0; row < 8; ++row)
        if ((rowMask >> row & 1) == 0) value &= ~static_cast<int>(matrix >> kKeysInRow * row & 0x1F);
    return value;
}

}  // namespace inkey::runtime
