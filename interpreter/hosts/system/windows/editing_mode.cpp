// Nothing can suspend a process from its console, so there is nothing to recover from.
#include "interpreter/hosts/system/editing_mode.hpp"

namespace inkey::system {

EditingMode::~EditingMode() = default;

}  // namespace inkey::system
