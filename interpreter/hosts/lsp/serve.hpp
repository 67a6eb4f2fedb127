#pragma once

#include "interpreter/source/load.hpp"

namespace inkey::lsp {

/// Speaks the Language Server Protocol on standard input and output, until `exit` or the end of the input. Gives
/// the exit status.
int serve(const source::LoadOptions& options);

}  // namespace inkey::lsp
