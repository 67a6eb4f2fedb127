// The Spectrum as the Z80 sees it: memory and ports, and the time that each access takes.
#pragma once

#include "interpreter/runtime/run.hpp"
#include "interpreter/runtime/z80/alu.hpp"

namespace inkey::runtime::z80 {

class Bus {
public:
    /// The observer, if there is one, is told of each write.
    Bus(Machine& machine, Observer* observer) : machine_(machine), observer_(observer) { notePaging(); }

    void wait(int ticks) { machine_.clock.now += ticks; }
    /// Says whose accesses the next ones are.
    void beginInstruction(Word address) { instruction_ = address; }

    Byte read(Word address) {
        if (isContended(address)) return readContended(address);
        wait(kAccessTicks);
        return machine_.memory.byte(address);
    }

    void write(Word address, Byte value) {
        if (isContended(address) || observer_) return writeWithCare(address, value);
        wait(kAccessTicks);
        machine_.memory.setByte(address, value);
    }

    Byte in(Word port);
    void out(Word port, Byte value);

private:
    static constexpr int kAccessTicks = 3;

    /// The Z80 shares with the picture the page of the screen and the system variables, and a 128K's odd banks.
    bool isContended(Word address) const { return (address & contendedBits_) == Memory::kPageSize; }
    void notePaging();

    void awaitPicture();
    Byte readContended(Word address);
    void writeWithCare(Word address, Byte value);

    Machine& machine_;
    Observer* observer_;
    Word instruction_ = 0;
    Word contendedBits_ = 0;
};

}  // namespace inkey::runtime::z80
