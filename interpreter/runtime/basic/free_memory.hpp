// How much memory is left, what a statement takes of it as it runs, and report 4 when it runs out.
#pragma once

#include <cstddef>
#include <cstdint>

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

/// The limits that hold once the 48K limit is lifted. Memory is counted as a Spectrum would: five bytes a number.
constexpr std::size_t kLargeMemory = 64 << 20;
constexpr std::size_t kLongestString = 65535;
constexpr std::size_t kDeepestGoSub = 1'000'000;

constexpr int kGoSubBytes = 3;
constexpr int kStackedBytes = 5;  ///< A number, or a string's address and length.

/// Where the ROM's calculator stack would start: above the program, the variables and the command "RUN".
inline std::size_t endOfUsedMemory(const Machine& machine) {
    constexpr std::size_t kMarkersAndCommand = 4;
    return machine.map.program + machine.programBytes + machine.variables.bytes() + machine.map.strayBytes.size() +
           kMarkersAndCommand;
}

/// Where the processor's stack would be, below RAMTOP and the GO SUB stack.
inline std::int64_t stackPointer(const Machine& machine) {
    constexpr std::int64_t kInterpreterStack = 3;
    const std::int64_t top = machine.settings.limitTo48K ? machine.map.stackTop : kLargeMemory;
    return top - kGoSubBytes * static_cast<std::int64_t>(machine.goSubs.size()) - kInterpreterStack;
}

inline std::size_t workspaceBytes(const Machine& machine) {
    return machine.workspace.owner == machine.statements ? machine.workspace.bytes : 0;
}

inline std::int64_t freeBytes(const Machine& machine) {
    constexpr std::int64_t kSafetyMargin = 94;  // The ROM's 80, and its own calls as it tests.
    return stackPointer(machine) - static_cast<std::int64_t>(endOfUsedMemory(machine) + workspaceBytes(machine)) -
           kSafetyMargin;
}

/// `what` is the subject of "... needs N bytes".
[[noreturn, gnu::cold]] void failForMemory(const Machine& machine, std::size_t bytes, const char* what);
[[noreturn, gnu::cold]] void failForLength(std::size_t length);

inline void requireMemory(const Machine& machine, std::size_t bytes, const char* what) {
    if (static_cast<std::int64_t>(bytes) > freeBytes(machine)) failForMemory(machine, bytes, what);
}

/// For a few bytes, which the ROM's margin always has room for.
inline void addToWorkspace(Machine& machine, std::size_t length) {
    machine.workspace.bytes = workspaceBytes(machine) + length;
    machine.workspace.owner = machine.statements;
}

/// Counts a string that the running statement has made.
inline void useWorkspace(Machine& machine, std::size_t length) {
    requireMemory(machine, length, "this string");
    if (length > kLongestString) failForLength(length);
    addToWorkspace(machine, length);
}

inline std::size_t strayHeight(const Machine& machine) { return machine.workspace.strays.height; }
void leaveStray(Machine& machine, Stray stray);
/// Takes off those that have been left since the stack had this height.
std::vector<Stray> takeStrays(Machine& machine, std::size_t height);

}  // namespace inkey::runtime
