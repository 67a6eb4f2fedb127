#include "interpreter/driver/footprint.hpp"

#include "interpreter/runtime/keys.hpp"

namespace inkey::driver {

std::size_t footprintOf(const runtime::Machine& machine) {
    // The 128K has five more banks and a second ROM.
    constexpr std::size_t kExtraPages = 6;
    std::size_t bytes = kLeastFootprint + scriptedKeys(machine).size() + machine.evaluation.bytes;
    bytes += machine.evaluation.frames.size() * sizeof(runtime::Evaluation::Frame);
    bytes += (machine.statementCosts.size() + machine.goSubs.size()) * sizeof(runtime::Index);
    for (const runtime::Slot slot : machine.variables.order()) {
        const runtime::Variable& variable = machine.variables[slot];
        bytes += 2 * (sizeof variable + variable.bytes) + variable.strings.size() * sizeof(std::string);
    }
    if (machine.memory.hasBanks()) bytes += kExtraPages * runtime::Memory::kPageSize;
    if (machine.machineCode.isRunning()) bytes += machine.programBytes + machine.variables.bytes();
    return bytes;
}

}  // namespace inkey::driver
