// The three standard streams.
#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace inkey::system {

/// Whether standard input can be read, or has ended, within this time.
bool inputArrivesWithin(std::chrono::milliseconds time);
/// What has arrived, which may be no bytes. Nothing once standard input has ended.
std::optional<std::string> readInput(std::size_t most = 1 << 16);

bool inputIsTerminal();
bool outputIsTerminal();
/// In columns, if standard output is a terminal.
std::optional<std::size_t> outputWidth();

/// Standard output can take no more.
class OutputError : public std::runtime_error {
public:
    explicit OutputError(int errorNumber);

    /// The reader of a pipe has gone, as `head` does, which is nobody's fault.
    bool isClosedPipe() const;

private:
    int errorNumber_;
};

/// Unbuffered. Throws OutputError, unless it was Ctrl-C that cut the write short.
void writeOutput(std::string_view text);

/// There is nowhere to report a failure of these two.
void writeError(std::string_view text);
/// One line, as "inkey: message", unless the message is empty.
void complain(std::string_view message);

}  // namespace inkey::system
