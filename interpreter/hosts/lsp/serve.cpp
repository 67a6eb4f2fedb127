#include "interpreter/hosts/lsp/serve.hpp"

#include "interpreter/hosts/lsp/server.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::lsp {

int serve(const source::LoadOptions& options) {
    Server server(options);
    while (!server.hasExited()) {
        if (!system::inputArrivesWithin(std::chrono::hours(1))) continue;
        const std::optional<std::string> bytes = system::readInput();
        if (!bytes) break;
        system::writeOutput(server.receive(*bytes));
        // Of a burst of edits, only the last is worth checking.
        if (!system::inputArrivesWithin({})) system::writeOutput(server.publishDiagnostics());
    }
    system::writeOutput(server.finish());
    return server.exitStatus();
}

}  // namespace inkey::lsp
