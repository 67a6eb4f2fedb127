// What the window and the terminal have in common, so that one loop can drive either.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "screen/display/cell.hpp"
#include "screen/display/key.hpp"
#include "screen/display/picture.hpp"

namespace inkey::screen {

struct KeyDown {
    Key key = 0;
    bool repeat = false;  ///< The host's auto-repeat of a key that is already down.

    bool operator==(const KeyDown&) const = default;
};

struct KeyUp {
    Key key = 0;

    bool operator==(const KeyUp&) const = default;
};

struct Paste {
    std::string text;  ///< As the host gave it: see decodeUtf8 and keyFor.

    bool operator==(const Paste&) const = default;
};

/// The joystick's whole state, sent when it changes.
struct Joystick {
    std::uint8_t bits = 0;

    bool operator==(const Joystick&) const = default;
};

/// Keys for a line editor that a Spectrum lacks. The arrows and DELETE are ordinary keys.
enum class EditKey : std::uint8_t { home, end, deleteForward };

enum class Command : std::uint8_t {
    breakKey,     ///< Esc
    changeSpeed,  ///< F2
    screenshot,   ///< F12
    quit,         ///< The window was closed, Ctrl-C was typed in the terminal, or the terminal went away.
};

using Event = std::variant<KeyDown, KeyUp, Paste, Joystick, EditKey, Command>;

class Console {
public:
    Console() = default;
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    virtual ~Console() = default;

    /// Cheap when nothing has changed.
    virtual void show(const Picture& picture) = 0;

    /// UTF-8 for the title bar or the status line.
    virtual void setTitle(std::string_view title) = 0;

    /// The shapes to show as text, for a console that cannot show pixels. Cheap when nothing has changed.
    virtual void setCharacters(const CharacterSet& /*characters*/) {}

    /// Returns as soon as there are events, or with none after the timeout or a signal. A timeout of zero only
    /// looks.
    virtual std::vector<Event> wait(std::chrono::milliseconds timeout) = 0;

    /// If false there is never a KeyUp or a Joystick event, and a held key arrives as fresh presses.
    /// A terminal finds out only as keys are pressed.
    virtual bool reportsReleases() const = 0;
};

}  // namespace inkey::screen
