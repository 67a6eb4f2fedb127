// Commands from standard input: edited at a terminal, and as they come from a pipe.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/hosts/system/editing_mode.hpp"

namespace inkey::native {

/// There can be only one, because libedit's callbacks take no context.
class LineReader {
public:
    static constexpr std::size_t kLongestLine = 1 << 20;

    struct Hooks {
        /// Is called while there is nothing to read, and should take a moment. Gives false to end the input.
        std::function<bool()> pass;
        std::function<std::vector<std::string>(std::string_view before, std::string_view word)> complete;
    };

    explicit LineReader(Hooks hooks);
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    bool isTerminal() const { return isTerminal_; }
    /// Nothing at the end of the input. Throws UserError for a line that is too long.
    std::optional<std::string> read();

private:
    static constexpr const char* kPrompt = "(inkey) ";

    void startEditing();
    std::optional<char> readByte();
    std::optional<std::string> readEdited();
    std::optional<std::string> readPlain();
    int readCharacter();
    char** complete(const char* word, int start);

    Hooks hooks_;
    bool isTerminal_;
    std::optional<system::EditingMode> editing_;  ///< While a line is being edited.
    std::function<void()> whileWaiting_;
    std::string buffer_;
    std::size_t taken_ = 0;
    bool wasCancelled_ = false;
    std::vector<std::string> matches_;
};

}  // namespace inkey::native
