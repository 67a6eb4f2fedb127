#pragma once

#include "interpreter/hosts/protocol/connection.hpp"
#include "interpreter/source/load.hpp"

namespace inkey::lsp {

/// Speaks the Language Server Protocol until `exit` or the end of the input. A bad message gets an error response.
/// Gives the exit status.
int serve(const source::LoadOptions& options, protocol::Streams streams);

}  // namespace inkey::lsp
