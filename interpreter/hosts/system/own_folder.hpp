// Where the running program is, so that an installed copy can be moved and still find what came with it.
#pragma once

#include <filesystem>
#include <string>

namespace inkey::system {

/// `name` is argv[0]. Call this before the current folder changes.
void noteOwnName(const std::string& name);

/// With links followed. Empty if the name leads nowhere.
const std::filesystem::path& ownFolder();

}  // namespace inkey::system
