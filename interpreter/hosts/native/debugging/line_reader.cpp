#include "interpreter/hosts/native/debugging/line_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"

namespace inkey::native {
LineReader::LineReader(Hooks hooks)
    : hooks_(std::move(hooks)), isTerminal_(system::inputIsTerminal() && system::outputIsTerminal()) {
    if (isTerminal_) startEditing();
}

std::optional<std::string> LineReader::read() { return isTerminal_ ? readEdited() : readPlain(); }

std::optional<char> LineReader::readByte() {
    constexpr std::size_t kChunk = 4096;
    constexpr std::chrono::milliseconds kPatience{20};
    if (taken_ < buffer_.size()) return buffer_[taken_++];
    while (!system::inputArrivesWithin(kPatience)) {
        if (whileWaiting_) whileWaiting_();
        if (!hooks_.pass()) return std::nullopt;
        wasCancelled_ = system::interruptFlag().exchange(false) && isTerminal_;
        if (wasCancelled_) return std::nullopt;
    }
    // At a terminal, what is typed after the line may be meant for the program.
    buffer_ = system::readInput(isTerminal_ ? 1 : kChunk).value_or("");
    taken_ = 0;
    return buffer_.empty() ? std::nullopt : std::optional(buffer_[taken_++]);
}

std::optional<std::string> LineReader::readPlain() {
    std::string line;
    std::optional<char> byte = readByte();
    if (!byte) return std::nullopt;
    for (; byte && *byte != '\n'; byte = readByte())
        if (line.size() <= kLongestLine) line += *byte;
    if (line.size() > kLongestLine)
        throw driver::UserError(fmt::format("a command may have at most {} bytes", kLongestLine));
    return line;
}

}  // namespace inkey::native
