#include "interpreter/hosts/dap/serve.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "interpreter/hosts/dap/adapter.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::dap {
namespace {

constexpr std::chrono::milliseconds kPatience{500};

source::Loaded loadProgram(const native::RunOptions& options) {
    // Reading a pipe could wait for ever, or take the client's own messages.
    for (const std::filesystem::path& path : {options.file, options.font, options.rom})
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
    system::catchInterrupts();
    Adapter adapter({.load = loadProgram, .usesDevices = true, .awaitRequest = system::inputArrivesWithin});
    while (!adapter.isOver() && !system::interruptFlag()) {
        if (!adapter.hasBacklog() && system::inputArrivesWithin(adapter.isIdle() ? kPatience : kPatience.zero()))
            readInto(adapter);
        system::writeOutput(adapter.step());
    }
    return 0;
}

}  // namespace inkey::dap
