// Reads and writes of an open file or pipe.
#pragma once

#include <windows.h>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace inkey::system {

constexpr std::size_t kLongestPath = 1 << 15;

/// Closes what it is given, unless that failed to open.
class Handle {
public:
    explicit Handle(HANDLE handle) : handle_(handle) {}
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    HANDLE get() const { return handle_; }
    bool isOpen() const { return handle_ != nullptr && handle_ != INVALID_HANDLE_VALUE; }

private:
    HANDLE handle_;
};

/// Others may still read, write and remove it, as on POSIX.
Handle openHandle(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags = 0);

/// Nothing at the end, or after a failure.
std::optional<std::string> readSome(HANDLE file, std::size_t most = 1 << 16);
std::string readRest(HANDLE file);
/// Leaves a failure's cause for lastError.
bool writeAll(HANDLE file, std::string_view bytes);
/// As the nearest errno where there is one, so that messages are the same on every system.
std::error_code lastError();

bool isConsole(HANDLE file);

}  // namespace inkey::system
