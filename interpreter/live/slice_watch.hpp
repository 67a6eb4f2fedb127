// What a person would notice in about a frame of a run. The pace and the live keys both go by it.
#pragma once

#include <array>
#include <optional>

#include "interpreter/runtime/keys.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

struct Slice {
    runtime::Ticks length = 0;
    runtime::Ticks waited = 0;  ///< The part of it spent in BEEP or a timed PAUSE.
    bool awaitedKey = false;    ///< It began or ended in INPUT, PAUSE 0 or a prompt.
    bool polled = false;
    bool hadKey = false;
    bool drew = false;
    /// If it rubbed out something drawn since the last wait, how long that had stood.
    std::optional<runtime::Ticks> overwrote;
};

class SliceWatch {
public:
    /// Starts afresh, with nothing drawn.
    void reset(const runtime::Machine& machine);
    /// What has happened since the last call.
    Slice measure(const runtime::Machine& machine, const runtime::Outputs& outputs);
    /// As it was at the last call.
    const screen::Display& display() const { return display_; }

private:
    /// What a cell has gained since the last wait.
    struct Drawn {
        screen::Glyph pixels{};
        bool colours = false;
        runtime::Ticks at = 0;
    };

    std::optional<runtime::Ticks> compareCells(const runtime::Machine& machine);
    bool compareCell(const runtime::Machine& machine, int row, int column);

    screen::Display display_{};
    std::array<Drawn, screen::kCells> drawn_{};
    bool hasDrawn_ = false;
    runtime::Clock clock_;
    std::uint64_t looks_ = 0;
    bool awaitedKey_ = false;
};

}  // namespace inkey::live
