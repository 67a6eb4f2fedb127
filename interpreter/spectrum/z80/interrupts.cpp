// The interrupt at the start of each frame, and the HALT that waits for it.
#include <algorithm>

#include "interpreter/spectrum/z80/cpu.hpp"

namespace inkey::spectrum::z80 {

bool Cpu::awaitInstruction(Ticks until) {
    for (;; stayHalted()) {
        const bool isAsked = offerInterrupt();
        if (spectrum_.clock.now >= until) return false;
        spectrum_.deadline = isAsked ? 0 : std::min(until, spectrum_.nextInterrupt());
        if (!r_.isHalted) return true;
    }
}

// The ULA asks only briefly, and an interrupt that is not taken by then is lost. Gives true if it is still asking.
bool Cpu::offerInterrupt() {
    constexpr Ticks kInterruptTicks = 32;
    const Ticks now = spectrum_.clock.now;
    if (now < spectrum_.nextInterrupt()) return false;
    const bool isInTime = now % kTicksPerFrame < kInterruptTicks;
    if (isInTime && (!r_.iff1 || r_.lastOpcode(kDefersInterrupt))) return true;
    spectrum_.interrupts = now / kTicksPerFrame;
    if (isInTime) acceptInterrupt();
    return false;
}

// A halted Z80 runs NOPs, of four T-states each.
void Cpu::stayHalted() {
    Clock& clock = spectrum_.clock;
    const Ticks count = (std::max(spectrum_.deadline, clock.now + 1) - clock.now + 3) / 4;
    r_.refresh(count);
    clock.wait(4 * count);
}

// Nothing drives a Spectrum's data bus, so it reads 255: the low byte of mode 2's vector, and RST 38 in mode 0.
void Cpu::acceptInterrupt() {
    constexpr Word kRestart38 = 0x38;
    bus_.beginInstruction(r_.pc);
    r_.isHalted = r_.iff1 = r_.iff2 = false;
    if (r_.lastOpcode(kReadsIff2)) r_.af.low &= ~kParity;
    r_.traits = 0;
    r_.refresh(1);
    bus_.wait(6);
    push(r_.pc);
    jump(r_.interruptMode == 2 ? readWord(r_.i << 8 | 0xFF) : kRestart38);
    hooks_.afterInterrupt();
}

}  // namespace inkey::spectrum::z80
