// Keeps work that may crash or hang away from inkey's own process.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace inkey::system {

/// What `work` gives, or nothing if it crashed, called `abort` or ran out of time. What it throws is thrown here
/// as a std::runtime_error.
std::optional<std::string> inChildProcess(const std::function<std::string()>& work, std::chrono::seconds limit);

/// The name of a copy of the bytes, for a library that reads only by name. It goes when the process ends.
std::string temporaryFileOf(std::string_view bytes);

int ownProcess();
bool isAlive(int process);

}  // namespace inkey::system
