#include "interpreter/hosts/native/debugging/line_reader.hpp"

#include <editline/readline.h>
#include <fmt/format.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

LineReader* theReader = nullptr;

}  // namespace

LineReader::LineReader(Hooks hooks)
    : hooks_(std::move(hooks)), isTerminal_(system::inputIsTerminal() && system::outputIsTerminal()) {
    if (!isTerminal_) return;
    static std::string wordBreaks(debug::kWordBreaks);
    theReader = this;
    std::setlocale(LC_CTYPE, "");
    rl_catch_signals = 0;
    rl_getc_function = [](FILE*) { return theReader->readCharacter(); };
    rl_attempted_completion_function = [](const char* word, int start, int) {
        return theReader->complete(word, start);
    };
    rl_basic_word_break_characters = rl_completer_word_break_characters = wordBreaks.data();
}

LineReader::~LineReader() { theReader = nullptr; }

std::optional<std::string> LineReader::read() { return isTerminal_ ? readEdited() : readPlain(); }

std::optional<char> LineReader::readByte() {
    constexpr std::size_t kChunk = 4096;
    constexpr std::chrono::milliseconds kPatience{20};
    if (taken_ < buffer_.size()) return buffer_[taken_++];
    while (!system::inputArrivesWithin(kPatience)) {
        if (editing_ && editing_->recover()) rl_forced_update_display();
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

int LineReader::readCharacter() {
    editing_->noteMode();
    std::string bytes;
    while (bytes.empty() || std::cmp_less(bytes.size(), screen::utf8Length(bytes[0]))) {
        const std::optional<char> byte = readByte();
        if (!byte) return EOF;
        bytes += *byte;
    }
    return static_cast<int>(screen::decodeUtf8(bytes).front());
}

std::optional<std::string> LineReader::readEdited() {
    for (;;) {
        wasCancelled_ = false;
        editing_.emplace();
        const std::unique_ptr<char, void (*)(void*)> line(readline("(inkey) "), std::free);
        editing_.reset();
        if (line && !wasCancelled_) {
            if (*line != '\0') add_history(line.get());
            return line.get();
        }
        system::writeOutput("\n");
        if (!wasCancelled_) return std::nullopt;
    }
}

char** LineReader::complete(const char* word, int start) {
    rl_attempted_completion_over = 1;  // Or libedit would offer the names of files.
    matches_ = hooks_.complete(std::string_view(rl_line_buffer).substr(0, start), word);
    return rl_completion_matches(word, [](const char*, int index) {
        const std::vector<std::string>& matches = theReader->matches_;
        return std::cmp_less(index, matches.size()) ? strdup(matches[index].c_str()) : nullptr;
    });
}

}  // namespace inkey::native
