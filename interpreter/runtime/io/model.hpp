// Which Spectrum a machine is, and what 128 BASIC changes about it.
#pragma once

#include <string_view>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/syntax/program.hpp"

namespace inkey::runtime {

namespace sys {
/// What 128 BASIC keeps of port 32765. Its variables lie where the 48K has its printer's buffer.
constexpr Address kBankM = 23388;
constexpr Address kSfnext = 23427;
constexpr Address kSfspace = 23429;
}  // namespace sys

namespace flag {
constexpr Flag kBasic128{sys::kFlags, 0x10};
}

/// The clock's frame is the 48K's on both models, and a 128K fits more of its own T-states into one.
constexpr Ticks kTStatesInFrameOf128 = 70'908;
constexpr Ticks kTStatesInSecondOf128 = 3'546'900;
constexpr Ticks ticksOf128(Ticks tStates) { return tStates * kTicksPerFrame / kTStatesInFrameOf128; }

/// Makes a 48K what the settings ask for, or a 128K if they leave it open and this program uses 128 BASIC.
void chooseModel(Machine& machine, const syntax::Program& program, std::string_view directLine = {});

/// Sets a 128K up again once its memory has been cleared. NEW spares the RAM disc.
void restart128(Machine& machine, Restart kind);

/// SPECTRUM. It keeps the program and the sound chip, and gives up the other banks.
void enter48Basic(Machine& machine);

/// 128 BASIC changes ROMs many times in a statement, each time setting the port from BANK M. So a POKE there pages,
/// and OUT alone does not last. Call it when either may have changed.
void pageFromBankM(Machine& machine);

/// Report C unless the machine is in 128 BASIC. `feature` is what needs it.
void require128Basic(const Machine& machine, std::string_view feature);

/// Whether the codes of the UDGs T and U print as SPECTRUM and PLAY.
inline bool prints128Keywords(const Machine& machine) {
    return machine.is128K && machine.memory.is(flag::kBasic128);
}

}  // namespace inkey::runtime
