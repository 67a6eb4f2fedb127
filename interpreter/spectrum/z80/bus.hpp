// The Spectrum as the Z80 sees it: memory and ports, and the time that each access takes.
#pragma once

#include "interpreter/spectrum/spectrum.hpp"
#include "interpreter/spectrum/z80/alu.hpp"
#include "interpreter/spectrum/z80/hooks.hpp"

namespace inkey::spectrum::z80 {

class Bus {
public:
    Bus(Spectrum& spectrum, Hooks& hooks);

    void wait(int ticks) { spectrum_.clock.now += ticks; }
    /// Says whose accesses the next ones are.
    void beginInstruction(Word address) { instruction_ = address; }

    Byte read(Word address) {
        if (isContended(address)) return readContended(address);
        wait(kAccessTicks);
        return spectrum_.memory.byte(address);
    }

    void write(Word address, Byte value) {
        if (isContended(address) || hooksEveryWrite_) return writeContendedOrHooked(address, value);
        wait(kAccessTicks);
        spectrum_.memory.setByte(address, value);
    }

    Byte in(Word port);
    void out(Word port, Byte value);

private:
    static constexpr int kAccessTicks = 3;

    /// The Z80 shares with the ULA the screen's page, and a 128K's odd banks.
    bool isContended(Word address) const { return (address & contendedBits_) == Memory::kPageSize; }
    void notePaging();

    void contend();
    Byte readContended(Word address);
    void writeContendedOrHooked(Word address, Byte value);

    Spectrum& spectrum_;
    Hooks& hooks_;
    /// Copies of what the hooks ask for, which spare each access a load.
    Word firstRead_;
    Word lastRead_;
    bool hooksEveryWrite_;
    Word instruction_ = 0;
    Word contendedBits_ = 0;
};

}  // namespace inkey::spectrum::z80
