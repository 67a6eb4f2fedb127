#include "interpreter/hosts/system/streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/posix/descriptor.hpp"

namespace inkey::system {
namespace {

/// After Ctrl-C, a reader that has stopped reading must not keep the program alive.
bool becomesWritable(int descriptor) {
    constexpr int kPatienceMilliseconds = 100;
    pollfd wanted{descriptor, POLLOUT, 0};
    while (poll(&wanted, 1, kPatienceMilliseconds) <= 0)
        if (interruptFlag()) return false;
    return true;
}

/// Gives the error's number, or zero.
int writeToStream(int descriptor, std::string_view text) {
    constexpr std::size_t kNeverBlocks = 4096;
    while (!text.empty() && becomesWritable(descriptor)) {
        const ssize_t written = write(descriptor, text.data(), std::min(text.size(), kNeverBlocks));
        if (written < 0 && errno != EINTR && errno != EAGAIN) return errno;
        if (written > 0) text.remove_prefix(written);
    }
    return 0;
}

}  // namespace

bool inputArrivesWithin(std::chrono::milliseconds time) {
    pollfd wanted{STDIN_FILENO, POLLIN, 0};
    return poll(&wanted, 1, static_cast<int>(time.count())) > 0;
}

std::optional<std::string> readInput(std::size_t most) { return readSome(STDIN_FILENO, most); }

bool inputIsTerminal() { return isatty(STDIN_FILENO) != 0; }
bool outputIsTerminal() { return isatty(STDOUT_FILENO) != 0; }

std::optional<std::size_t> outputWidth() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

void writeOutput(std::string_view text) {
    if (const int error = writeToStream(STDOUT_FILENO, text); error != 0) throw OutputError(error);
}

void writeError(std::string_view text) { writeToStream(STDERR_FILENO, text); }

}  // namespace inkey::system
