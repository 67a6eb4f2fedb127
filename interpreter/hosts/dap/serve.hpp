#pragma once

#include "interpreter/hosts/dap/environment.hpp"
#include "interpreter/hosts/protocol/connection.hpp"

namespace inkey::dap {

/// Speaks the Debug Adapter Protocol with one client, until it disconnects.
void converse(protocol::Streams streams, Environment environment);

/// All of `inkey dap`: the same, with the real streams and files. Gives the exit status.
int serve();

}  // namespace inkey::dap
