#include "interpreter/runtime/basic/warnings.hpp"

#include <algorithm>

#include "interpreter/runtime/basic/code.hpp"

namespace inkey::runtime {

bool hasRomFaults(const Machine& machine) { return machine.code->program().dialect == syntax::Dialect::sinclair; }

void warnOnce(Machine& machine, std::string_view message) {
    auto& given = machine.warningsGiven;
    if (std::find(given.begin(), given.end(), message) != given.end()) return;
    given.emplace_back(message);
    machine.outputs.warnings.push_back({machine.current, given.back()});
}

}  // namespace inkey::runtime
