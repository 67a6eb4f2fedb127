#include "interpreter/dap/serve.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "interpreter/dap/adapter.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/streams.hpp"
#include "interpreter/system/files.hpp"

namespace inkey::dap {
namespace {

constexpr std::chrono::milliseconds kPatience{500};

/// Functions that call each other can make one statement or expression last for years. This cuts it short once it
/// has kept a request waiting.
class Watchdog {
public:
    void beginStep(bool hasBacklog) {
        hasBacklog_ = hasBacklog;
        hasStepped_ = true;
        abandon_ = false;
    }
    const std::atomic<bool>* flag() const { return &abandon_; }

private:
    void watch(const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, kPatience, [&stop] { return stop.stop_requested(); }))
            if (!hasStepped_.exchange(false) &&
                (hasBacklog_ || session::inputArrivesWithin({}) || session::interruptFlag()))
                abandon_ = true;
    }

    std::atomic<bool> hasBacklog_{false};
    std::atomic<bool> hasStepped_{false};
    std::atomic<bool> abandon_{false};
    std::jthread thread_{[this](const std::stop_token& stop) { watch(stop); }};
};

source::Loaded loadProgram(const session::RunOptions& options) {
    // Reading a pipe could wait for ever, or take the client's own messages.
    for (const std::filesystem::path& path : {options.file, options.font})
        if (std::filesystem::is_other(path)) throw system::FileError(path, "it is not an ordinary file");
    return source::loadFile(options.file, options.load);
}

void readInto(Adapter& adapter) {
    std::array<char, 1 << 16> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) adapter.receive({bytes.data(), static_cast<std::size_t>(count)});
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) adapter.closeInput();
}

}  // namespace

int serve() {
    session::catchInterrupts();
    Watchdog watchdog;
    Adapter adapter({.load = loadProgram, .usesDevices = true, .abandon = watchdog.flag()});
    while (!adapter.isOver() && !session::interruptFlag()) {
        if (!adapter.hasBacklog() && session::inputArrivesWithin(adapter.isIdle() ? kPatience : kPatience.zero()))
            readInto(adapter);
        watchdog.beginStep(adapter.hasBacklog());
        session::writeOutput(adapter.step());
    }
    return 0;
}

}  // namespace inkey::dap
