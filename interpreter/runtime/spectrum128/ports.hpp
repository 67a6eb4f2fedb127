// The 128K's ports: 32765 pages memory, 65533 chooses and reads a register of the sound chip, and 49149 writes it.
#pragma once

#include <optional>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// The bits of port 32765.
namespace paging {
constexpr int kBank = 0x07;
constexpr int kSecondScreen = 0x08;
constexpr int kBasicRom = 0x10;
constexpr int kLocked = 0x20;
}  // namespace paging

/// Nothing if no part of a 128K answers.
std::optional<int> readPort128(const Machine& machine, int port);
/// On a 48K it only gives a hint.
void writePort128(Machine& machine, int port, int value);

void writeChip(Machine& machine, int number, int value);
/// Whether or not paging is locked.
void setPaging(Machine& machine, int value);

/// 128 BASIC changes ROMs many times in a statement, each time setting the port from BANK M. So a POKE there pages,
/// and OUT alone does not last. Call it when either may have changed.
void pageFromBankM(Machine& machine);

}  // namespace inkey::runtime
