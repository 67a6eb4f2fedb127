// Opens what a run starts from: a file of any form that can hold a program, and a ROM.
#pragma once

#include <filesystem>
#include <string>

#include "interpreter/runtime/state/rom.hpp"
#include "interpreter/source/contents.hpp"

namespace inkey::system {

/// Unpacks archives, and reads snapshots and every kind of tape. What goes wrong is a medium's `fault`.
source::Contents openBytes(std::string bytes, const std::string& name);
/// "-" is standard input.
source::Contents openFile(const std::filesystem::path& path);

/// For Settings::rom. Throws FileError.
std::shared_ptr<const runtime::Rom> readRom(const std::filesystem::path& path);

}  // namespace inkey::system
