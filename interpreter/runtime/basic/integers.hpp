// Whole numbers as the ROM takes them from the calculator: rounded, and report B when out of range.
#pragma once

#include "interpreter/runtime/machine.hpp"

namespace inkey::runtime {

int roundedInRange(Machine& machine, Number value, int lowest, int highest, const char* what);

/// `what` is the subject of "... must be from LOWEST to HIGHEST".
inline int toInteger(Machine& machine, Number value, int lowest, int highest, const char* what) {
    if (value.bits() >= lowest && value.bits() <= highest) [[likely]]
        return static_cast<int>(value.bits());
    return roundedInRange(machine, value, lowest, highest, what);
}

inline int toWord(Machine& machine, Number value, const char* what) {
    return toInteger(machine, value, 0, 65535, what);
}
inline int toByte(Machine& machine, Number value, const char* what) {
    return toInteger(machine, value, 0, 255, what);
}
inline int toSignedByte(Machine& machine, Number value, const char* what) {
    return toInteger(machine, value, -255, 255, what);
}

/// A position on the screen, whose sign the ROM ignores.
inline int toCoordinate(Machine& machine, Number value, const char* what) {
    const int coordinate = toSignedByte(machine, value, what);
    return coordinate < 0 ? -coordinate : coordinate;
}

}  // namespace inkey::runtime
