// Why the program stopped, in the protocol's terms.
#pragma once

#include "interpreter/hosts/dap/breakpoints.hpp"

namespace inkey::dap {

/// A few words, as an editor shows beside the call stack.
std::string describeStop(const debug::Stop& stop);

Json stoppedBody(const debug::Stop& stop, const Breakpoints& breakpoints);

}  // namespace inkey::dap
