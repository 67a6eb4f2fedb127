#include "interpreter/tools/debug/machine_code/basic_memory.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/memory/addresses.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/memory/read_back.hpp"

namespace inkey::debug {

using runtime::Machine;

Machine reconciled(Machine machine) {
    if (machine.machineCode.isRunning())
        runtime::readBackBasic(machine, machine.machineCode.call->laidOut);
    else
        runtime::layOutBasic(machine);
    return machine;
}

std::string peekBytes(Machine& machine, runtime::Address address, int length) {
    if (machine.machineCode.isRunning()) return machine.memory.read(address, length);
    if (address + length > runtime::sys::kKstate && address < runtime::kChannelsAddress)
        runtime::refreshSystemVariables(machine);
    const auto holds = [&](int place) { return place >= address && place < address + length; };
    if (!runtime::isLaidOutOnDemand(machine, address) && !holds(runtime::variablesAddress(machine)) &&
        !holds(runtime::errorSlot(machine)))
        return machine.memory.read(address, length);
    Machine copy = machine;
    runtime::layOutRange(copy, address, length);
    return copy.memory.read(address, length);
}

runtime::Variables* CodeVariables::readFrom(const Machine& machine) {
    if (!machine.machineCode.isRunning()) return nullptr;
    if (std::exchange(statements_, machine.statements) != machine.statements) forget();
    const int first = machine.memory.word(runtime::sys::kVars);
    std::string bytes =
        machine.memory.read(first, std::max(machine.memory.word(runtime::sys::kELine) - 1 - first, 0));
    if (!variables_ && bytes == machine.machineCode.call->laidOut.variables) return nullptr;
    if (!variables_ || bytes != bytes_) variables_ = reconciled(machine).variables;
    bytes_ = std::move(bytes);
    return &*variables_;
}

CodeVariables::Loan::Loan(CodeVariables& lender, Machine& machine)
    : machine_(machine), lent_(lender.readFrom(machine)) {
    if (lent_) std::swap(machine_.variables, *lent_);
}

CodeVariables::Loan::~Loan() {
    if (lent_) std::swap(machine_.variables, *lent_);
}

}  // namespace inkey::debug
