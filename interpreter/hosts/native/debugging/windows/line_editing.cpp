// The console edits a line and keeps a history by itself. It has no completion.
#include "interpreter/hosts/native/debugging/line_reader.hpp"
#include "interpreter/hosts/system/streams.hpp"

namespace inkey::native {

void LineReader::startEditing() {}

std::optional<std::string> LineReader::readEdited() {
    for (;;) {
        wasCancelled_ = false;
        system::writeOutput(kPrompt);
        if (std::optional<std::string> line = readPlain(); line && !wasCancelled_) return line;
        system::writeOutput("\n");
        if (!wasCancelled_) return std::nullopt;
    }
}

}  // namespace inkey::native
