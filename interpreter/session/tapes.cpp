#include "interpreter/session/tapes.hpp"

#include "interpreter/runtime/io/tape_deck.hpp"
#include "interpreter/system/files.hpp"

namespace inkey::session {

void serveTape(runtime::Machine& machine, tape::TapeStore& tapes) {
    const runtime::TapeRequest& request = runtime::tapeRequest(machine);
    try {
        if (!request.toSave.empty()) {
            tapes.save(request.name, request.toSave);
            runtime::tapeWasSaved(machine);
        } else if (const std::optional<tape::Tape> tape = tapes.find(request.name, request.kind)) {
            runtime::insertTape(machine, *tape);
        } else {
            runtime::refuseTape(machine, "looked for " + tapes.describeSearch(request.name, request.kind));
        }
    } catch (const system::FileError& error) {
        runtime::refuseTape(machine, error.what());
    }
}

}  // namespace inkey::session
