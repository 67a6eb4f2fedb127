#include "interpreter/hosts/system/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/hosts/system/windows/child.hpp"
#include "interpreter/hosts/system/windows/handle.hpp"
#include "screen/display/windows/wide.hpp"

// After windows.h.
#include <shellapi.h>

namespace inkey::system {
namespace {

/// The console is the shell's too, so it is put back at exit.
class ConsoleSettings {
public:
    ConsoleSettings() {
        SetConsoleOutputCP(CP_UTF8);
        const bool takesColours =
            GetConsoleMode(output_, &mode_) && SetConsoleMode(output_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        if (takesColours && std::getenv("TERM") == nullptr) {
            _putenv("TERM=xterm-256color");
            _putenv("COLORTERM=truecolor");
        }
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;
    ~ConsoleSettings() {
        SetConsoleMode(output_, mode_);
        SetConsoleOutputCP(codePage_);
    }

private:
    HANDLE output_ = GetStdHandle(STD_OUTPUT_HANDLE);
    UINT codePage_ = GetConsoleOutputCP();
    DWORD mode_ = 0;
};

}  // namespace

std::filesystem::path ownProgram() {
    std::wstring name(kLongestPath, 0);
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

std::vector<std::string> startProcess(int argc, char** argv) {
    if (argv[0] == kChildsName) beChild();
    _setmode(_fileno(stdin), _O_BINARY);
    static const ConsoleSettings kSettings;
    // main's arguments have lost whatever the local code page lacks.
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> arguments;
    for (int at = 1; at < argc; ++at) arguments.push_back(screen::utf8Of(wide[at]));
    LocalFree(wide);
    return arguments;
}

void letMessagesBeRead() {
    std::array<DWORD, 2> users{};
    // An editor's terminal, which names itself, stays open after its task.
    const bool wouldClose =
        GetConsoleProcessList(users.data(), users.size()) == 1 && std::getenv("TERM_PROGRAM") == nullptr;
    if (!wouldClose || !inputIsTerminal() || !outputIsTerminal()) return;
    writeError("Press Enter to close this window.");
    readInput();
}

const std::filesystem::path& ownFolder() {
    static const std::filesystem::path kFolder = resolvedPath(ownProgram()).parent_path();
    return kFolder;
}

}  // namespace inkey::system
