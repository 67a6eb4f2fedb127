#include "interpreter/hosts/native/console_link.hpp"

#include <fmt/format.h>

#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/runtime/view.hpp"
#include "screen/window/audio_device.hpp"

namespace inkey::native {
namespace {

live::RealTime now() { return std::chrono::steady_clock::now(); }

}  // namespace

ConsoleLink::ConsoleLink(driver::Driver& driver, screen::Console& console, const RunOptions& options)
    : console_(console),
      speaker_(screen::openSpeaker()),
      live_(driver, *speaker_, {options.file.filename().string(), options.speed, console.reportsReleases()}) {}

driver::Status ConsoleLink::step() {
    live::LiveRun::Turn turn;
    while (!hasQuit() && turn.status == driver::Status::running && !turn.wait) turn = live_.advance(now());
    if (turn.wait) showAndWait(*turn.wait);
    return hasQuit() ? driver::Status::interrupted : turn.status;
}

void ConsoleLink::hold(live::LiveRun::Wait wait) {
    live_.hold();
    showAndWait(wait);
}

void ConsoleLink::idle() { showAndWait(live_.idle(now())); }

bool ConsoleLink::takeBackQuit() {
    const bool wasAsked = system::takeCtrlC() || closed_;
    if (system::isInterrupted()) return false;
    closed_ = false;
    return wasAsked;
}

bool ConsoleLink::hasQuit() const { return closed_ || system::isInterrupted(); }

void ConsoleLink::showAndWait(live::LiveRun::Wait wait) {
    console_.setTitle(live_.title(now()));
    console_.setCharacters(runtime::charactersOf(live_.machine()));
    console_.show(live_.picture());
    const std::vector<screen::Event> events = console_.wait(wait);
    for (const screen::Event& event : events) {
        closed_ |= event == screen::Event(screen::Command::quit);
        if (event == screen::Event(screen::Command::screenshot)) takeScreenshot();
    }
    live_.setReportsReleases(console_.reportsReleases());
    live_.take(events, now());
}

void ConsoleLink::takeScreenshot() {
    std::string name;
    std::error_code ignored;
    for (int number = 1; name.empty() || std::filesystem::exists(name, ignored); ++number)
        name = fmt::format("inkey-{}.png", number);
    try {
        writeScreenshot(name, live_.machine());
        live_.notify("saved " + name, now());
    } catch (const system::FileError& error) {
        live_.notify(error.what(), now());
    }
}

}  // namespace inkey::native
