#include "interpreter/hosts/system/streams.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/windows/handle.hpp"
#include "screen/display/windows/wide.hpp"

namespace inkey::system {
namespace {

HANDLE input() { return GetStdHandle(STD_INPUT_HANDLE); }

/// Ctrl-Z at the start of a line ends the input, and Ctrl-C gives no bytes.
std::optional<std::string> readConsoleLine() {
    std::wstring line(1 << 13, 0);
    DWORD count = 0;
    if (!ReadConsoleW(input(), line.data(), static_cast<DWORD>(line.size()), &count, nullptr)) return std::nullopt;
    line.resize(count);
    if (line.starts_with(L'\x1A')) return std::nullopt;
    std::erase(line, L'\r');
    return screen::utf8Of(line);
}

/// Windows cannot wait for a pipe or a console's line with a time limit, so a thread does the reading. It reads
/// only when asked, since what is typed later may be meant for a running program.
class Reader {
public:
    /// Never destroyed, for its thread may be in a read at exit.
    static Reader& get() {
        static Reader& reader = *new Reader;
        return reader;
    }

    bool waitFor(std::chrono::milliseconds time) {
        std::unique_lock lock(mutex_);
        if (hasNews()) return true;
        isAsked_ = true;
        changed_.notify_all();
        return changed_.wait_for(lock, time, [this] { return hasNews(); });
    }

    std::optional<std::string> take(std::size_t most) {
        const std::scoped_lock lock(mutex_);
        if (bytes_.empty() && hasEnded_) return std::nullopt;
        std::string taken = bytes_.substr(0, most);
        bytes_.erase(0, most);
        return taken;
    }

private:
    Reader() { std::thread(&Reader::run, this).detach(); }

    bool hasNews() const { return !bytes_.empty() || hasEnded_; }

    void run() {
        for (std::unique_lock lock(mutex_); !hasEnded_; changed_.notify_all()) {
            changed_.wait(lock, [this] { return isAsked_; });
            lock.unlock();
            const std::optional<std::string> more = isConsole(input()) ? readConsoleLine() : readSome(input());
            lock.lock();
            bytes_ += more.value_or("");
            hasEnded_ = !more;
            isAsked_ = false;
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::string bytes_;
    bool isAsked_ = false;
    bool hasEnded_ = false;
};

/// A file, or NUL.
bool inputIsAlwaysReady() {
    static const bool kIsReady = GetFileType(input()) != FILE_TYPE_PIPE && !isConsole(input());
    return kIsReady;
}

}  // namespace

bool inputArrivesWithin(std::chrono::milliseconds time) {
    return inputIsAlwaysReady() || Reader::get().waitFor(time);
}

std::optional<std::string> readInput(std::size_t most) {
    constexpr std::chrono::milliseconds kPatience{50};
    if (inputIsAlwaysReady()) return readSome(input(), most);
    while (!Reader::get().waitFor(kPatience) && !isInterrupted()) continue;
    return Reader::get().take(most);
}

bool inputIsTerminal() { return isConsole(input()); }
bool outputIsTerminal() { return isConsole(GetStdHandle(STD_OUTPUT_HANDLE)); }

std::optional<std::size_t> outputWidth() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

void writeOutput(std::string_view text) {
    if (!writeAll(GetStdHandle(STD_OUTPUT_HANDLE), text)) throw OutputError(lastError().value());
}

void writeError(std::string_view text) { writeAll(GetStdHandle(STD_ERROR_HANDLE), text); }

}  // namespace inkey::system
