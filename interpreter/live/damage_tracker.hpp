// Notices when a program rubs out what it has drawn, which is when a person needed time to see it.
#pragma once

#include <array>
#include <optional>

#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

struct RubbingOut {
    runtime::Ticks stood = 0;  ///< The longest that any part of it had been there.
    int cells = 0;
    bool isCount = false;  ///< Only the digits of a number have changed.
};

class DamageTracker {
public:
    /// Starts afresh, with nothing drawn.
    void reset(const runtime::Machine& machine);
    /// Takes what has been drawn so far as seen.
    void forget();

    bool differsFrom(const runtime::Machine& machine) const;
    /// Takes in the screen's changes since the last call.
    std::optional<RubbingOut> follow(const runtime::Machine& machine);

    bool hasDrawn() const { return hasDrawn_; }
    const screen::Display& display() const { return display_; }

private:
    /// What a cell has gained, and is not yet taken as seen.
    struct Drawn {
        screen::Glyph pixels{};
        bool colours = false;
        bool wasCovered = false;
        runtime::Ticks at = 0;
    };

    std::optional<RubbingOut> followCells(const runtime::Machine& machine);
    bool isRubbedOut(const runtime::Machine& machine, int row, int column);

    screen::Display display_{};
    std::array<Drawn, screen::kCells> drawn_{};
    std::uint8_t border_ = 0;
    std::optional<runtime::Ticks> borderDrawnAt_;
    bool hasDrawn_ = false;
};

}  // namespace inkey::live
