#include "interpreter/hosts/web/live_screen.hpp"

#include <utility>

#include "interpreter/runtime/view.hpp"

namespace inkey::web {

live::RealTime now() { return std::chrono::steady_clock::now(); }

void LiveScreen::takeEvents() { live_.take(std::exchange(events_, {}), now()); }

live::LiveRun::Turn LiveScreen::run() {
    live::LiveRun::Turn turn;
    while (turn.status == driver::Status::running && !turn.wait) turn = live_.advance(now());
    return turn;
}

bool LiveScreen::repaint() {
    if (painted_ == live_.picture()) return false;
    image_ = screen::render(painted_.emplace(live_.picture()));
    return true;
}

std::string LiveScreen::text() const {
    const screen::CellReader reader(runtime::charactersOf(live_.machine()));
    std::string text;
    for (const std::string& row : screen::screenText(live_.picture().display, reader))
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    return text;
}

}  // namespace inkey::web
