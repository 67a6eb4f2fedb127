// Windows has no fork, so a child process is inkey started again under another name.
#pragma once

#include <filesystem>
#include <string_view>

namespace inkey::system {

constexpr std::string_view kChildsName = "inkey's-child";

std::filesystem::path ownProgram();

/// Gives standard input to childsWork, and its answer to standard output.
[[noreturn]] void beChild();

}  // namespace inkey::system
