#include "interpreter/hosts/system/overwriting.hpp"

#include <algorithm>

#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;

bool isSameFile(const fs::path& first, const fs::path& second) {
    std::error_code error;
    return !second.empty() &&
           (fs::equivalent(first, second, error) ||
            fs::weakly_canonical(fs::absolute(first), error) == fs::weakly_canonical(fs::absolute(second), error));
}

}  // namespace

void checkOutputs(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const fs::path& path = output->path;
        if (path.empty() || isWrittenInPlace(path)) continue;
        const auto isThis = [&](const fs::path& other) { return isSameFile(path, other); };
        if (std::ranges::any_of(inputs, isThis))
            throw FileError(path,
                            "this is an input, and the output would replace it: give the output another name");
        if (std::ranges::any_of(outputs.begin(), output, isThis, &Output::path))
            throw FileError(path, "two outputs have this name, and one would replace the other");
    }
}

}  // namespace inkey::system
