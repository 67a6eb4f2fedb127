#include "tests/games/game_state.hpp"

#include <stdexcept>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::tests {
namespace {

runtime::Slot slotOf(const runtime::Machine& machine, const std::string& name) {
    const std::optional<runtime::Slot> slot = machine.variables.find(name);
    if (!slot || !machine.variables[*slot].exists()) throw std::runtime_error("the game has no variable " + name);
    return *slot;
}

}  // namespace

const runtime::Variable& variableIn(const runtime::Machine& machine, const std::string& name) {
    return machine.variables[slotOf(machine, name)];
}

int numberIn(const runtime::Machine& machine, const std::string& name) {
    return static_cast<int>(variableIn(machine, name).value.toDouble());
}

int elementIn(const runtime::Machine& machine, const std::string& name, int index) {
    return static_cast<int>(variableIn(machine, name).elements.at(index - 1).toDouble());
}

void setNumber(runtime::Machine& machine, const std::string& name, int value) {
    machine.variables[slotOf(machine, name)].value = number::Number::small(value);
}

int askingLine(const runtime::Machine& machine) {
    if (machine.report) throw std::runtime_error("the game has stopped with " + machine.report->text());
    if (machine.goSubs.empty()) throw std::runtime_error("the game is not asking for a key");
    return (*machine.code)[machine.goSubs.back()].place.line;
}

}  // namespace inkey::tests
