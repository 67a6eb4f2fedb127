#include "interpreter/source/load.hpp"
#include "interpreter/system/files.hpp"

namespace inkey::source {

Loaded loadFile(const std::filesystem::path& path, const LoadOptions& options) {
    const std::string name(path == "-" ? kStandardInputName : path.native());
    try {
        return loadBytes(path == "-" ? system::readStandardInput() : system::readFile(path), name, options);
    } catch (const system::FileError& error) {
        return refusal(name, error.cause());
    }
}

}  // namespace inkey::source
