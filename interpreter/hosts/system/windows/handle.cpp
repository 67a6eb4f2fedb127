#include "interpreter/hosts/system/windows/handle.hpp"

#include <algorithm>

namespace inkey::system {

Handle::~Handle() {
    if (isOpen()) CloseHandle(handle_);
}

Handle openHandle(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags) {
    constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return Handle(CreateFileW(path.c_str(), access, kShared, nullptr, disposition, flags, nullptr));
}

std::optional<std::string> readSome(HANDLE file, std::size_t most) {
    std::string bytes(most, '\0');
    DWORD count = 0;
    if (!ReadFile(file, bytes.data(), static_cast<DWORD>(most), &count, nullptr) || count == 0) return std::nullopt;
    bytes.resize(count);
    return bytes;
}

std::string readRest(HANDLE file) {
    std::string bytes;
    while (const std::optional<std::string> more = readSome(file)) bytes += *more;
    return bytes;
}

bool writeAll(HANDLE file, std::string_view bytes) {
    constexpr std::size_t kMost = 1 << 20;
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count))
        if (!WriteFile(file, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), kMost)), &count, nullptr))
            return false;
    return true;
}

std::error_code lastError() {
    const DWORD code = GetLastError();
    if (code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED)
        return make_error_code(std::errc::broken_pipe);
    const std::error_condition nearest = std::system_category().default_error_condition(static_cast<int>(code));
    return {nearest.value(), nearest.category()};
}

bool isConsole(HANDLE file) {
    DWORD mode = 0;
    return GetConsoleMode(file, &mode) != 0;
}

}  // namespace inkey::system
