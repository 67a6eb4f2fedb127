// How inkey's own process starts and ends, and where its program is.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace inkey::system {

/// The first thing that main does. From now on the standard streams carry bytes as they are, and a closed pipe, or
/// a file past `ulimit -f`, is a write that fails and not a signal. Gives the arguments after the program's name,
/// in UTF-8.
std::vector<std::string> startProcess(int argc, char** argv);

/// Waits for Enter if the console would close with the process, and so hide what has just been said.
void letMessagesBeRead();

/// With links followed, so that an installed copy can be moved and still find what came with it. Empty if the name
/// leads nowhere.
const std::filesystem::path& ownFolder();

}  // namespace inkey::system
