#include "interpreter/runtime/keyboard/keyboard.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interpreter/runtime/state/costs.hpp"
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

/// The ROM reads a key only if no other is down with it, the shifts aside.
std::optional<screen::Key> soleKey(const std::vector<screen::Key>& keys) {
    std::optional<screen::Key> sole;
    for (const screen::Key key : keys) {
        if (screen::key::isShift(key)) continue;
        if (sole) return std::nullopt;
        sole = key;
    }
    return sole;
}

std::optional<screen::Key> keyThatIsDown(const Machine& machine) {
    const std::optional<screen::Key> key = soleKey(machine.keys.down);
    return key && machine.memory.is(flag::kCapsLock) ? syntax::toUpper(*key) : key;
}

/// In graphics mode a letter types its UDG, though INKEY$ still gives the letter.
screen::Key inCurrentMode(const Memory& memory, screen::Key key) {
    const bool graphics = memory.byte(sys::kMode) >= 2 && memory.byte(sys::kMode) <= 128;
    return graphics && syntax::isLetter(key) ? syntax::toLower(key) - 'a' + syntax::kFirstUdg : key;
}

/// Only the scan knows of K mode, which a program has to ask for. The editor does not use it.
screen::Key decoded(const Memory& memory, screen::Key key) {
    constexpr int kFromCapitalToKeyword = 0xA5;
    const bool isKeyword = memory.byte(sys::kMode) == 0 && !memory.is(flag::kLetterMode) && syntax::isLetter(key);
    return isKeyword ? syntax::toUpper(key) + kFromCapitalToKeyword : inCurrentMode(memory, key);
}

void noteKeyDown(Memory& memory, screen::Key key) {
    const int cap = syntax::byteOf(syntax::toUpper(spectrum::unshifted(key)));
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
    memory.setByte(*set + decodedKey, decoded(memory, key));
    announce(memory, decoded(memory, key));
}

void scanKeys(Machine& machine) {
    Memory& memory = machine.memory;
    for (const int set : kKeySets)
        if (!isFree(memory, set) && countDown(memory, set + forgetCount)) memory.setByte(set, kFreeSet);
    if (const std::optional<screen::Key> key = keyThatIsDown(machine)) noteKeyDown(memory, *key);
}

bool keyboardIsAtRest(const Machine& machine) {
    return machine.keys.down.empty() && isFree(machine.memory, kKeySets[0]) && isFree(machine.memory, kKeySets[1]);
}

void countFrames(Memory& memory, std::uint64_t frames) {
    const std::uint64_t total = memory.word(sys::kFrames) + 65536 * memory.byte(sys::kFrames + 2) + frames;
    memory.setWord(sys::kFrames, static_cast<int>(total & 0xFFFF));
    memory.setByte(sys::kFrames + 2, static_cast<int>(total >> 16 & 0xFF));
}

}  // namespace

void catchUp(Machine& machine) {
    const std::uint64_t frame = machine.clock.now / kTicksPerFrame;
    if (frame > machine.interrupts && !machine.machineCode.isBusy() && !hasOwnInterrupt(machine)) {
        if (!machine.z80.iff1) machine.interrupts = frame;
        countFrames(machine.memory, frame - machine.interrupts);
        while (machine.interrupts < frame && !keyboardIsAtRest(machine)) {
            releaseScriptedKey(machine, ++machine.interrupts * kTicksPerFrame);
            scanKeys(machine);
        }
        machine.interrupts = frame;
    }
    releaseScriptedKey(machine, machine.clock.now);
}

void doRomInterrupt(Machine& machine) {
    releaseScriptedKey(machine, machine.clock.now);
    countFrames(machine.memory, 1);
    scanKeys(machine);
}

void takeBackInterrupts(Machine& machine, Ticks after) {
    const std::uint64_t kept = std::min(machine.interrupts, after / kTicksPerFrame);
    countFrames(machine.memory, kept - std::exchange(machine.interrupts, kept));
}

int seedFromClock(Machine& machine) {
    catchUp(machine);
    return (machine.memory.word(sys::kFrames) + machine.settings.seed) & 0xFFFF;
}

void waitUninterrupted(Machine& machine, Ticks ticks) {
    catchUp(machine);
    noteEvent(machine, event::kOther);
    machine.clock.wait(ticks);
    machine.interrupts = machine.clock.now / kTicksPerFrame;
    z80::Registers& registers = machine.z80;
    if (!registers.iff1) machine.deadline = 0;
    registers.iff1 = registers.iff2 = true;
}

void pressKey(Machine& machine, screen::Key key) {
    releaseKey(machine, key);
    // The ROM would take a quick second tap for a bounce, and has no room for a quick third key.
    if (!soleKey(machine.keys.down))
        for (const int set : kKeySets) machine.memory.setByte(set, kFreeSet);
    machine.keys.down.push_back(key);
}

void releaseKey(Machine& machine, screen::Key key) {
    catchUp(machine);
    std::erase(machine.keys.down, key);
}

void typeKey(Machine& machine, screen::Key key) {
    catchUp(machine);
    Memory& memory = machine.memory;
    announce(memory, inCurrentMode(memory, memory.is(flag::kCapsLock) ? syntax::toUpper(key) : key));
}

void poll(Machine& machine) {
    ++machine.keyboard.looks;
    noteEvent(machine, event::kPoll);
    look(machine);
}

bool noKeyIsComing(Machine& machine) {
    catchUp(machine);
    return machine.keyboard.script.empty() && machine.keys.down.empty() && !machine.memory.is(flag::kNewKey);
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

}  // namespace inkey::runtime
