#include "interpreter/hosts/dap/serve.hpp"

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
    if (const std::optional<std::string> bytes = system::readInput())
        adapter.receive(*bytes);
    else
        adapter.closeInput();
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
