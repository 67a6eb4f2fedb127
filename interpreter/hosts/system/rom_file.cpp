#include "interpreter/hosts/system/rom_file.hpp"

#include <stdexcept>

#include "interpreter/hosts/system/files.hpp"

namespace inkey::system {

std::shared_ptr<const runtime::Rom> readRom(const std::filesystem::path& path) {
    try {
        return runtime::romFrom(readFile(path));
    } catch (const std::invalid_argument& error) {
        throw FileError(path, error.what());
    }
}

}  // namespace inkey::system
