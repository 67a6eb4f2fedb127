#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "screen/display/held_keys.hpp"
#include "screen/terminal/key_reports.hpp"

namespace inkey::screen {

/// Turns the bytes that a terminal sends into events, however they are split between reads.
class InputDecoder {
public:
    /// A longer paste comes as several events.
    static constexpr std::size_t kMaxPasteBytes = 1 << 20;

    std::vector<Event> feed(std::string_view bytes);

    /// Set when the input so far is unfinished: how long to wait for the rest before calling giveUp.
    std::optional<std::chrono::milliseconds> patience() const;

    /// Takes unfinished input as it stands. This is how the Esc key is told from the start of a sequence.
    std::vector<Event> giveUp();

    /// Whether the terminal has shown that it reports releases.
    bool hasReleases() const { return hasReleases_; }
    /// The control characters, such as Ctrl-C, that have come as key reports since the last call.
    std::string takeControls();
    /// Lets go of every key, with the next events.
    void releaseAll() { held_.releaseAll(); }

private:
    // Each of these returns how many bytes it used: none if it needs more.
    std::size_t readCharacter(std::string_view bytes);
    std::size_t readEscape(std::string_view bytes);
    std::size_t readPaste(std::string_view bytes);

    void readSequence(std::string_view body);

    HeldKeys held_;
    bool hasReleases_ = false;
    std::string controls_;
    std::string unread_;
    bool pasting_ = false;
};

}  // namespace inkey::screen
