// The places that an editor's "Jump to Cursor" offers.
#pragma once

#include "interpreter/hosts/dap/sources.hpp"

namespace inkey::dap {

/// Answers gotoTargets with the statement at a line and column.
Json gotoTargets(const Arguments& arguments, const Sources& sources, const Client& client);

/// For the id of one of those.
runtime::Place placeOfTarget(int id);

}  // namespace inkey::dap
