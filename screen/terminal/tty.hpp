#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "screen/terminal/tile_grid.hpp"

namespace inkey::screen {

/// The controlling terminal, in raw mode and on its alternate screen. It is put back on destruction, at exit, and
/// on any signal that may end or suspend the process; handlers that were already installed still run.
class Tty {
public:
    struct Input {
        enum class Kind : std::uint8_t { bytes, signal, hungUp };

        Kind kind = Kind::bytes;
        std::string bytes;  ///< Empty after a timeout.
    };

    // In order: the saved title, the alternate screen, the cursor, wrapping, bracketed paste, and every kind of
    // key report. A terminal ignores those that it does not know.
    static constexpr std::string_view kEnterScreen = "\x1b[22;2t\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[>31u";
    static constexpr std::string_view kLeaveScreen =
        "\x1b[m\x1b[?1004l\x1b[<u\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l\x1b[23;2t";

    /// Null if the process has no terminal, or has a Tty already.
    static std::unique_ptr<Tty> open();

    Tty(const Tty&) = delete;
    Tty& operator=(const Tty&) = delete;
    ~Tty();

    /// Takes the terminal over, at first or after a signal. True if it did, and so the screen must be drawn afresh.
    bool claim();

    TerminalSize size() const;
    void write(std::string_view bytes);
    /// Asks to be told when the terminal loses the keyboard.
    void reportFocus();
    /// Sends the signal that a control character stands for, if any. A terminal that reports keys leaves that
    /// undone.
    void raiseFor(char control);
    Input read(std::chrono::milliseconds timeout);

private:
    Tty();
};

}  // namespace inkey::screen
