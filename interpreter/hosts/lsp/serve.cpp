#include "interpreter/hosts/lsp/serve.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "interpreter/hosts/lsp/server.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::lsp {

int serve(const source::LoadOptions& options) {
    Server server(options);
    std::array<char, 1 << 16> bytes{};
    while (!server.hasExited()) {
        if (!system::inputArrivesWithin(std::chrono::hours(1))) continue;
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) break;
        if (count > 0) system::writeOutput(server.receive({bytes.data(), static_cast<std::size_t>(count)}));
        // Of a burst of edits, only the last is worth checking.
        if (!system::inputArrivesWithin({})) system::writeOutput(server.publishDiagnostics());
    }
    system::writeOutput(server.finish());
    return server.exitStatus();
}

}  // namespace inkey::lsp
