#include "interpreter/runtime/basic/storage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/basic/free_memory.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

constexpr std::size_t kLoopBytes = 19;
/// No Spectrum has these, so they count for about what they take here.
constexpr std::size_t kStringElementBytes = 32;

[[gnu::noinline]] void removeVariable(Machine& machine, Slot slot) {
    if (!machine.variables[slot].exists()) return;
    const Variables::Shift shift = machine.variables.remove(slot);
    machine.clock.now += cost::kReclaim + shift.bytes * cost::kCopyByte;
    if (shift.movedNumbers || !machine.variables[slot].isString()) machine.forgetStatementCosts();
}

/// Stops growing once it is past any memory, so that neither it nor its bytes overflow, even in 32 bits.
std::size_t elementCount(const std::vector<int>& sizes) {
    constexpr auto kMost = std::min<std::uint64_t>(std::uint64_t{1} << 40, SIZE_MAX / (2 * kStringElementBytes));
    std::uint64_t count = 1;
    for (const int size : sizes) count = std::min(count * size, kMost);
    return count;
}

/// READ and INPUT find their variable first, and machine code may run before they store in it.
void requireStillThere(bool isThere) {
    if (!isThere) fail(ReportCode::subscriptWrong, "machine code has changed the variable that was to be set");
}

void storeInStringArray(Machine& machine, const Location& location, std::string_view text) {
    Variable& array = machine.variables[location.slot];
    std::string& stored = array.strings[location.offset];
    requireMemory(machine, text.size(), "this string");
    machine.variables.resize(location.slot, array.bytes + text.size() - stored.size());
    // A swap frees the old text's room, which an assignment would keep uncounted.
    std::string(text).swap(stored);
}

}  // namespace

void failNotFound(const Variable& variable) {
    std::string name = variable.name;
    if (!name.ends_with('('))
        fail(ReportCode::variableNotFound, fmt::format("{} has not been given a value", name));
    name.pop_back();
    fail(ReportCode::variableNotFound, fmt::format("there is no array {0}: DIM {0}(...) must run first", name));
}

[[gnu::noinline]] void createNumber(Machine& machine, Slot slot, Number value) {
    const std::size_t bytes = machine.variables[slot].name.size() + kNumberBytes;
    requireMemory(machine, bytes, "a new variable");
    machine.clock.now += cost::kNewVariable;
    machine.variables.append(slot, bytes);
    machine.variables[slot].value = value;
    machine.map.lastAssignment = {machine.current, true};
}

void makeRoomForLoop(Machine& machine, Slot slot) {
    const Variable& variable = machine.variables[slot];
    const std::size_t bytes = kLoopBytes + variable.name.size() - 1;
    requireMemory(machine, bytes - variable.bytes, "a loop");
    machine.clock.now += cost::kNewVariable;
    machine.variables.resize(slot, bytes);
}

void store(Machine& machine, const Location& location, Number value) {
    if (location.whole) return assignNumber(machine, location.slot, value);
    std::vector<Number>& elements = machine.variables[location.slot].elements;
    requireStillThere(location.offset < elements.size());
    elements[location.offset] = value;
    machine.map.lastAssignment = {machine.current};
}

void remakeString(Machine& machine, Slot slot, std::size_t length) {
    const std::size_t bytes = kStringHeader + length;
    requireMemory(machine, bytes, "this string");
    machine.map.lastAssignment = {machine.current};
    machine.clock.now += cost::kLetString + (length + workspaceBytes(machine)) * cost::kLetStringByte;
    if (machine.variables.isLast(slot)) {
        machine.clock.now += cost::kReclaim;
        return machine.variables.resize(slot, bytes);
    }
    removeVariable(machine, slot);
    machine.variables.append(slot, bytes);
}

void store(Machine& machine, const Location& location, std::string_view text) {
    std::string& stored = machine.variables[location.slot].text;
    if (location.whole) {
        requireStillThere(!machine.variables[location.slot].isArray());
        remakeString(machine, location.slot, text.size());
        stored.assign(text);
        return;
    }
    if (!machine.variables[location.slot].strings.empty()) return storeInStringArray(machine, location, text);
    requireStillThere(location.offset + location.length <= stored.size());
    useWorkspace(machine, location.length);
    machine.map.lastAssignment = {machine.current};
    const std::size_t copied = std::min(text.size(), location.length);
    machine.clock.now += cost::kLetSlice + location.length * cost::kLetSliceByte + copied * cost::kCopyByte;
    if (copied != 0) std::memmove(&stored[location.offset], text.data(), copied);
    std::fill_n(stored.begin() + location.offset + copied, location.length - copied, ' ');
}

void forget(Machine& machine, Slot slot) {
    removeVariable(machine, slot);
    machine.variables[slot] = {.name = machine.variables[slot].name};
}

void dimension(Machine& machine, Slot slot, std::vector<int> sizes) {
    Variable& array = machine.variables[slot];
    const std::size_t count = elementCount(sizes);
    const std::size_t bytes = kArrayHeader + 2 * sizes.size() + count * (array.isString() ? 1 : kNumberBytes);
    requireMemory(machine, bytes, "this array");
    machine.clock.now += bytes * cost::kDimByte;
    if (array.isString())
        array.text.assign(count, ' ');
    else
        array.elements.resize(count);
    if (sizes.size() == 1) array.length = sizes[0];
    if (sizes.size() == 2) std::tie(array.rows, array.columns) = std::pair(sizes[0], sizes[1]);
    array.sizes = std::move(sizes);
    machine.variables.append(slot, bytes);
}

void dimensionFromZero(Machine& machine, Slot slot, std::vector<int> sizes) {
    Variable& array = machine.variables[slot];
    if (array.isString()) {
        const std::size_t count = elementCount(sizes);
        const std::size_t bytes = kArrayHeader + count * kStringElementBytes;
        requireMemory(machine, bytes, "this array");
        array.strings.resize(count);
        array.sizes = std::move(sizes);
        machine.variables.append(slot, bytes);
    } else {
        dimension(machine, slot, std::move(sizes));
    }
    array.base = 0;
}

void setSuffixes(Machine& machine, std::string_view suffixes) {
    if (machine.definitions.suffixes == suffixes) return;
    machine.definitions.suffixes = suffixes;
    machine.map.programHasChanged = true;
    machine.deadline = 0;
}

void clearVariables(Machine& machine) {
    setSuffixes(machine, syntax::microsoft::kNoTypes);
    machine.definitions.functions.clear();
    machine.variables.clear();
    machine.map.strayBytes.clear();
    machine.forgetStatementCosts();
}

tape::SavedVariable toSaved(const Machine& machine, Slot slot) {
    using Kind = tape::SavedVariable::Kind;
    const Variable& variable = machine.variables[slot];
    if (variable.isString())
        return {variable.isArray() ? Kind::characterArray : Kind::string,
                variable.name,
                variable.sizes,
                {},
                variable.text};
    if (variable.isArray())
        return {Kind::numberArray, variable.name.substr(0, 1), variable.sizes, variable.elements};
    if (!variable.loop.isOpen()) return {Kind::number, variable.name, {}, {variable.value}};
    const Place place = (*machine.code)[variable.loop.body - 1].place;
    return {.kind = Kind::loop,
            .name = variable.name,
            .numbers = {variable.value, variable.loop.limit, variable.loop.step},
            .loopLine = place.line,
            .loopStatement = place.statement + 1};
}

void restore(Machine& machine, const tape::SavedVariable& saved) {
    using Kind = tape::SavedVariable::Kind;
    const Slot slot = machine.variables.declare(saved.kind == Kind::numberArray ? saved.name + '(' : saved.name);
    Variable& variable = machine.variables[slot];
    forget(machine, slot);

    if (saved.kind == Kind::string) return store(machine, {slot}, saved.characters);
    if (saved.kind == Kind::numberArray || saved.kind == Kind::characterArray) {
        dimension(machine, slot, saved.sizes);
        std::copy_n(saved.numbers.begin(), std::min(saved.numbers.size(), variable.elements.size()),
                    variable.elements.begin());
        saved.characters.copy(variable.text.data(), variable.text.size());
        return;
    }
    assignNumber(machine, slot, saved.numbers.at(0));
    if (saved.kind != Kind::loop) return;
    const Index body = machine.code->stepToReturnTo({saved.loopLine, saved.loopStatement});
    const BoundStatement& head = (*machine.code)[body - 1];
    openLoop(machine, slot, {saved.numbers.at(1), saved.numbers.at(2), body, head.place.line, head.returnCost});
}

}  // namespace inkey::runtime
