#include "interpreter/hosts/web/player.hpp"

#include <utility>

#include "interpreter/driver/describe.hpp"

namespace inkey::web {

Player::Player(const ProgramFile& file, std::uint16_t seed, Shelf shelf)
    : machine_(startedMachine(load(file), {.seed = seed, .promptsAnswerThemselves = false})),
      tapes_(std::move(shelf)) {}

int Player::advance() {
    screen_.takeEvents();
    std::optional<live::LiveRun::Wait> wait;
    while (!wait) wait = isRunning_ ? runProgram() : offerPrompt();
    return static_cast<int>(wait->count());
}

std::string Player::report() const {
    return isRunning_ || !machine_.report ? "" : driver::reportLine(*machine_.report);
}

std::optional<live::LiveRun::Wait> Player::runProgram() {
    const live::LiveRun::Turn turn = screen_.run();
    isRunning_ = turn.status == driver::Status::running;
    // Keys left over from a game are not commands, but those pasted after RUN are.
    if (!isRunning_ && !std::exchange(hasPrompted_, true)) screen_.live().taps().clear();
    return turn.wait;
}

std::optional<live::LiveRun::Wait> Player::offerPrompt() {
    live::LiveRun& live = screen_.live();
    prompt_.type(live.taps());
    if (machine_.report) return live.idle(now());
    isRunning_ = true;
    live.restart();
    return std::nullopt;
}

}  // namespace inkey::web
