#pragma once

#include <filesystem>
#include <memory>

#include "interpreter/runtime/state/rom.hpp"

namespace inkey::system {

/// For Settings::rom. Throws FileError.
std::shared_ptr<const runtime::Rom> readRom(const std::filesystem::path& path);

}  // namespace inkey::system
