#include "interpreter/hosts/system/process.hpp"

#include <csignal>
#include <cstdlib>
#include <sstream>

namespace inkey::system {
namespace {

std::filesystem::path folderOfProgram;

/// POSIX has no call that gives a program its own path, so look for it as the shell did.
std::filesystem::path findCommand(const std::string& name) {
    const char* path = std::getenv("PATH");
    if (name.find('/') != std::string::npos || path == nullptr) return name;
    std::istringstream folders(path);
    std::error_code ignored;
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::filesystem::path command = std::filesystem::path(folder) / name;
        const auto rights = status(command, ignored).permissions() & std::filesystem::perms::owner_exec;
        if (is_regular_file(command, ignored) && rights != std::filesystem::perms::none) return command;
    }
    return name;
}

}  // namespace

std::vector<std::string> startProcess(int argc, char** argv) {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
    std::error_code ignored;
    folderOfProgram = canonical(findCommand(argv[0]), ignored).parent_path();
    return {argv + 1, argv + argc};
}

/// A terminal outlives what runs in it.
void letMessagesBeRead() {}

const std::filesystem::path& ownFolder() { return folderOfProgram; }

}  // namespace inkey::system
