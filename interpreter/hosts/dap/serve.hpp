#pragma once

namespace inkey::dap {

/// All of `inkey dap`: serves one client on standard input and output, until it disconnects. Gives the exit status.
int serve();

}  // namespace inkey::dap
