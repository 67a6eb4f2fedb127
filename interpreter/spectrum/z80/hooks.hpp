// What an emulator may attach to the Z80, to learn what a program does. With none, a Spectrum runs as it is.
#pragma once

#include "interpreter/spectrum/memory.hpp"

namespace inkey::spectrum::z80 {

/// `instruction` is the address of the one that is running.
class Hooks {
public:
    virtual ~Hooks() = default;

    /// Only for an address from `firstRead` to `lastRead`, which must lie in the screen's page.
    virtual void beforeRead(Address /*address*/, Address /*instruction*/) {}
    /// Only for the screen, unless `wantsEveryWrite`, and never for the ROM.
    virtual void afterWrite(Address /*address*/, std::uint8_t /*before*/, Address /*instruction*/) {}
    virtual void beforeIn(int /*port*/, Address /*instruction*/) {}
    virtual void beforeOut(int /*port*/) {}
    /// The Z80 is at the start of its interrupt routine.
    virtual void afterInterrupt() {}

    Address firstRead = 0;
    Address lastRead = 0;
    bool wantsEveryWrite = false;
};

}  // namespace inkey::spectrum::z80
