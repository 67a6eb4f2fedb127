#include "interpreter/tools/debug/inspect.hpp"

#include <fmt/format.h>

#include "interpreter/driver/describe.hpp"
#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/debug/breakpoint.hpp"
#include "interpreter/tools/debug/machine_code/basic_memory.hpp"
#include "interpreter/tools/debug/typed_values.hpp"
#include "screen/display/characters.hpp"

namespace inkey::debug {

using runtime::Index;
using runtime::Machine;

Index currentStep(const Machine& machine) {
    const bool hasNext = !machine.suspension && !machine.report && !machine.machineCode.isRunning() &&
                         machine.next < machine.code->end();
    return hasNext ? machine.next : machine.current;
}

runtime::Place statementAt(const Machine& machine, runtime::Place place) {
    const runtime::Code& code = *machine.code;
    const Index first = code.jumpTo(place.line).to;
    if (first == code.end() || (code[first].place.line != place.line && place.statement != 1))
        throw UserError(fmt::format("there is no line {}", place.line));
    const auto count = static_cast<int>(code.startOfNextLine(first) - first);
    if (place.statement < 1 || place.statement > count)
        throw UserError(fmt::format("that line has {}", syntax::counted(count, "statement")));
    return code[first + place.statement - 1].place;
}

runtime::Variables variablesOf(const Machine& machine) {
    return machine.machineCode.isRunning() ? reconciled(machine).variables : machine.variables;
}

runtime::Memory memoryOf(const Machine& machine) { return reconciled(machine).memory; }

Shown evaluate(const Machine& machine, std::string_view expression) {
    const std::string name = screen::safeText(expression);
    if (const std::optional<Field> field = systemVariableOf(machine, expression))
        return {name, std::to_string(field->read(memoryOf(machine)))};
    const runtime::Variables variables = variablesOf(machine);
    const runtime::Variable* variable = findVariable(variables, expression);
    if (variable && variable->isArray()) return show(*variable);
    return {name, driver::valueAsText(valueOf(machine, expression))};
}

std::vector<Shown> showVariables(const Machine& machine) {
    const runtime::Variables variables = variablesOf(machine);
    std::vector<Shown> shown;
    for (const runtime::Slot slot : variables.order()) shown.push_back(show(variables, variables[slot]));
    return shown;
}

std::vector<Shown> showElements(const Machine& machine, std::string_view array, std::size_t first,
                                std::size_t count) {
    const runtime::Variables variables = variablesOf(machine);
    const runtime::Variable* variable = findVariable(variables, array);
    const std::size_t total = variable ? show(*variable).elements : 0;
    std::vector<Shown> elements;
    for (std::size_t index = first; index < total && elements.size() < count; ++index)
        elements.push_back(showElement(*variable, index));
    return elements;
}

std::vector<Shown> showSystemVariables(const Machine& machine) {
    const runtime::Memory memory = memoryOf(machine);
    std::vector<Shown> shown;
    for (const Field& field : systemVariables())
        shown.push_back(
            {std::string(field.name), std::to_string(field.read(memory)), std::to_string(field.address)});
    return shown;
}

}  // namespace inkey::debug
