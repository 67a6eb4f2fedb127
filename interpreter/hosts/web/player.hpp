// A program that is being played in a page. When it ends there is the BASIC prompt, as in the window.
#pragma once

#include "interpreter/hosts/web/live_screen.hpp"
#include "interpreter/hosts/web/shelf_tapes.hpp"
#include "interpreter/live/basic_prompt.hpp"

namespace inkey::web {

class Player {
public:
    /// Throws driver::UserError.
    Player(const ProgramFile& file, std::uint16_t seed, Shelf shelf);

    LiveScreen& screen() { return screen_; }
    /// Gives the milliseconds until the next call, unless an event comes sooner.
    int advance();
    /// Empty while the program runs.
    std::string report() const;

private:
    std::optional<live::LiveRun::Wait> runProgram();
    std::optional<live::LiveRun::Wait> offerPrompt();

    runtime::Machine machine_;
    ShelfTapes tapes_;
    driver::Driver driver_{machine_, {.serveTape = driver::tapesFrom(tapes_)}};
    LiveScreen screen_{driver_};
    live::BasicPrompt prompt_{machine_};
    bool isRunning_ = true;
    bool hasPrompted_ = false;
};

}  // namespace inkey::web
