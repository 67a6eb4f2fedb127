#include "interpreter/hosts/system/child_process.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <stdexcept>

#include "interpreter/hosts/system/windows/child.hpp"
#include "interpreter/hosts/system/windows/handle.hpp"

namespace inkey::system {
namespace {

constexpr DWORD kFailed = 1;
constexpr DWORD kThrew = 4;

std::filesystem::path temporaryName(DWORD process, std::string_view use) {
    return std::filesystem::temp_directory_path() / fmt::format("inkey-{}-{}.tmp", process, use);
}

/// A file that a child inherits, and that goes when it is closed. Unlike a pipe, it never keeps either side
/// waiting.
class Scratch : public Handle {
public:
    explicit Scratch(std::string_view bytes) : Handle(create()) {
        if (!isOpen() || !writeAll(get(), bytes))
            throw std::system_error(lastError(), "cannot make a temporary file");
        rewind();
    }

    void rewind() const { SetFilePointer(get(), 0, nullptr, FILE_BEGIN); }

private:
    static HANDLE create() {
        static std::atomic<unsigned> serial;
        SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
        return CreateFileW(temporaryName(GetCurrentProcessId(), std::to_string(serial++)).c_str(),
                           GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE,
                           nullptr);
    }
};

}  // namespace

void beChild() {
    // A crash is an answer, and must open no dialog.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { ExitProcess(kFailed); });
    std::signal(SIGABRT, [](int) { ExitProcess(kFailed); });
    const HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    try {
        ExitProcess(writeAll(out, childsWork(readRest(GetStdHandle(STD_INPUT_HANDLE)))) ? 0 : kFailed);
    } catch (const std::exception& error) {
        ExitProcess(writeAll(out, error.what()) ? kThrew : kFailed);
    }
}

std::optional<std::string> inChildProcess(std::string_view request, std::chrono::seconds limit) {
    const Scratch in(request);
    const Scratch out("");
    STARTUPINFOW start{
        .cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = in.get(), .hStdOutput = out.get()};
    std::wstring command(kChildsName.begin(), kChildsName.end());
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(ownProgram().c_str(), command.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr,
                        nullptr, &start, &started))
        throw std::system_error(lastError(), "cannot start a process");
    const Handle child(started.hProcess);
    CloseHandle(started.hThread);

    if (WaitForSingleObject(child.get(), std::chrono::milliseconds(limit).count()) != WAIT_OBJECT_0) {
        TerminateProcess(child.get(), kFailed);
        WaitForSingleObject(child.get(), INFINITE);
    }
    DeleteFileW(temporaryName(started.dwProcessId, "copy").c_str());
    DWORD status = kFailed;
    GetExitCodeProcess(child.get(), &status);
    out.rewind();
    if (status == kThrew) throw std::runtime_error(readRest(out.get()));
    return status == 0 ? std::optional(readRest(out.get())) : std::nullopt;
}

std::string temporaryFileOf(std::string_view bytes) {
    const std::filesystem::path path = temporaryName(GetCurrentProcessId(), "copy");
    if (!writeAll(openHandle(path, GENERIC_WRITE, CREATE_ALWAYS).get(), bytes))
        throw std::runtime_error("cannot make a temporary copy of it");
    // The library would read the folder's name in the local code page.
    current_path(path.parent_path());
    return path.filename().string();
}

int ownProcess() { return static_cast<int>(GetCurrentProcessId()); }

bool isAlive(int process) {
    const Handle handle(OpenProcess(SYNCHRONIZE, FALSE, process));
    return handle.isOpen() ? WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT
                           : GetLastError() != ERROR_INVALID_PARAMETER;
}

}  // namespace inkey::system
