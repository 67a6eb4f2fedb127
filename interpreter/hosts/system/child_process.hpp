// Keeps work that may crash or hang away from inkey's own process.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace inkey::system {

/// The one job that a child does, which foreign_tape.cpp defines. It cannot be an argument where a child is not a
/// fork.
std::string childsWork(std::string_view request);

/// What childsWork gives, or nothing if it crashed, called `abort` or ran out of time. What it throws is thrown
/// here as a std::runtime_error.
std::optional<std::string> inChildProcess(std::string_view request, std::chrono::seconds limit);

/// For a child: the name of a copy of the bytes, for a library that reads only by name. It goes when the child
/// ends.
std::string temporaryFileOf(std::string_view bytes);

int ownProcess();
bool isAlive(int process);

}  // namespace inkey::system
