// Making and changing variables, with what that costs in time and in memory.
#pragma once

#include <concepts>
#include <string_view>
#include <vector>

#include "interpreter/runtime/machine.hpp"
#include "interpreter/tape/saved_variable.hpp"

namespace inkey::runtime {

[[noreturn, gnu::cold]] void failNotFound(const Variable& variable);

[[gnu::cold]] void createNumber(Machine& machine, Slot slot, Number value);

inline void assignNumber(Machine& machine, Handle variable, Number value) {
    Number& stored = machine.variables.at(variable).value;
    if (stored == kUnset) return createNumber(machine, variable.slot(), value);
    machine.map.lastAssignment = {machine.current};
    stored = value;
}

[[gnu::cold]] void makeRoomForLoop(Machine& machine, Slot slot);

/// Makes an existing number a loop's variable.
inline void openLoop(Machine& machine, Slot slot, Loop loop) {
    if (!machine.variables[slot].loop.isOpen()) makeRoomForLoop(machine, slot);
    if (number::bothSmall(loop.limit, loop.step)) {
        loop.quickFrom = loop.step.isNegative() ? loop.limit.bits() : -Number::kLargestSmall;
        loop.quickCount = (loop.step.isNegative() ? Number::kLargestSmall : loop.limit.bits()) - loop.quickFrom + 1;
    }
    machine.variables[slot].loop = loop;
}

void store(Machine& machine, const Location& location, Number value);
/// Part of a string keeps its length: the text is cut, or padded with spaces. The text may overlap the variable.
void store(Machine& machine, const Location& location, std::string_view text);
template <std::same_as<Value> Either>
void store(Machine& machine, const Location& location, const Either& value) {
    std::visit([&](const auto& stored) { store(machine, location, stored); }, value);
}

/// What a Spectrum does on assigning to a whole string: it makes a new one after all the other variables.
/// The caller then sets the text.
void remakeString(Machine& machine, Slot slot, std::size_t length);

void forget(Machine& machine, Slot slot);
/// The variable must not exist.
void dimension(Machine& machine, Slot slot, std::vector<int> sizes);
/// The same for a Microsoft array, of numbers or of strings.
void dimensionFromZero(Machine& machine, Slot slot, std::vector<int> sizes);
void clearVariables(Machine& machine);
/// For DEFINT and its kin. Names are bound to their types, so a change has the program parsed again.
void setSuffixes(Machine& machine, std::string_view suffixes);

tape::SavedVariable toSaved(const Machine& machine, Slot slot);
/// Replaces any variable of the same name.
void restore(Machine& machine, const tape::SavedVariable& saved);

}  // namespace inkey::runtime
