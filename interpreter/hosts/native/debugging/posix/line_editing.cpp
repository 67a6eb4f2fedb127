// Editing, history and completion, by libedit.
#include <editline/readline.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "interpreter/hosts/native/debugging/line_reader.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/tools/debug/commands/commands.hpp"
#include "screen/display/characters.hpp"

namespace inkey::native {
namespace {

LineReader* theReader = nullptr;

}  // namespace

void LineReader::startEditing() {
    static std::string wordBreaks(debug::kWordBreaks);
    theReader = this;
    std::setlocale(LC_CTYPE, "");
    rl_catch_signals = 0;
    rl_getc_function = [](FILE*) { return theReader->readCharacter(); };
    rl_attempted_completion_function = [](const char* word, int start, int) {
        return theReader->complete(word, start);
    };
    rl_basic_word_break_characters = rl_completer_word_break_characters = wordBreaks.data();
    whileWaiting_ = [this] {
        if (editing_ && editing_->recover()) rl_forced_update_display();
    };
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
        const std::unique_ptr<char, void (*)(void*)> line(readline(kPrompt), std::free);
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
