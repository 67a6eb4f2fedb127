#include "interpreter/hosts/cli/page_template.hpp"

#include <filesystem>
#include <stdexcept>

#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/own_folder.hpp"

namespace inkey::cli {

std::string readPageTemplate() {
    // It is beside the program in a build folder, and beside the games once it is installed.
    const std::filesystem::path& here = system::ownFolder();
    std::error_code ignored;
    for (const std::filesystem::path& folder : {here, (here / INKEY_GAMES_FROM_BIN).parent_path()})
        if (const auto file = folder / "web" / "page.template"; exists(file, ignored))
            return system::readFile(file);
    throw std::runtime_error(
        "this inkey was built without the browser's part, so it cannot write a page. "
        "To get it, run ./setup web in inkey's source folder");
}

}  // namespace inkey::cli
