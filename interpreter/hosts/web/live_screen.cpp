#include "interpreter/hosts/web/live_screen.hpp"

#include "interpreter/hosts/web/program_file.hpp"
#include "interpreter/runtime/view.hpp"

namespace inkey::web {

live::RealTime now() { return std::chrono::steady_clock::now(); }

void LiveScreen::setSpeed(const std::string& name) {
    live_.setSpeed(valueNamed(name, driver::kSpeedNames).value_or(driver::Speed::automatic));
}

void LiveScreen::takeEvents() { live_.take(keys_.held.takeEvents(), now()); }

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

std::span<const std::uint8_t> LiveScreen::pixels() const {
    return {&image_.pixels.front().red, image_.pixels.size() * sizeof(screen::Rgba)};
}

std::string LiveScreen::text() const {
    const screen::CellReader reader(runtime::charactersOf(live_.machine()));
    std::string text;
    for (const std::string& row : screen::screenText(live_.picture().display, reader))
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    return text;
}

}  // namespace inkey::web
