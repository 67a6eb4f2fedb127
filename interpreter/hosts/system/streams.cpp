#include "interpreter/hosts/system/streams.hpp"

#include <cerrno>
#include <system_error>

#include "screen/display/characters.hpp"

namespace inkey::system {

OutputError::OutputError(int errorNumber)
    : std::runtime_error("cannot write to standard output: " + std::generic_category().message(errorNumber)),
      errorNumber_(errorNumber) {}

bool OutputError::isClosedPipe() const { return errorNumber_ == EPIPE; }

void complain(std::string_view message) {
    if (!message.empty()) writeError("inkey: " + screen::safeText(message) + '\n');
}

}  // namespace inkey::system
