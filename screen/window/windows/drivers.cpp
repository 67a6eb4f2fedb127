// Windows' drivers write nothing to standard error.
#include "screen/window/drivers.hpp"

namespace inkey::screen {

MutedErrors::MutedErrors() : saved_(-1) {}
MutedErrors::~MutedErrors() = default;

bool padCountsUpwards() { return true; }

}  // namespace inkey::screen
