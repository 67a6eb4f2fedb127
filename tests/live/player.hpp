// A person at a console whose clock is pretend, so that a minute of play takes no time and always goes the same
// way.
#pragma once

#include <algorithm>
#include <map>

#include "interpreter/driver/query.hpp"
#include "interpreter/live/live_run.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "screen/sound/speaker.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

class Player {
public:
    explicit Player(std::string_view program, driver::Speed speed = driver::Speed::automatic,
                    bool hasReleases = true, const source::LoadOptions& options = {})
        : spectrum(program, {.promptsAnswerThemselves = false}, options),
          hasReleases_(hasReleases),
          driver_(spectrum.machine, {.serveTape = driver::tapesFrom(spectrum.tapes),
                                     .onOutputs =
                                         [this](const runtime::Outputs& outputs) {
                                             for (const screen::Tone& tone : outputs.tones)
                                                 secondsOfTones += tone.seconds;
                                         },
                                     .onInput = [this](const driver::Input& input) { inputs.push_back(input); }}),
          live_(driver_, speaker_, {.speed = speed, .reportsReleases = hasReleases}) {}

    /// Times are in milliseconds from the start.
    void at(int time, const screen::Event& event) {
        events_.emplace(kStart + std::chrono::milliseconds(time), event);
    }

    void tap(int time, screen::Key key, int length = 90) {
        at(time, screen::KeyDown{key});
        if (hasReleases_) at(time + length, screen::KeyUp{key});
    }

    /// With the host's auto-repeat: 25 a second, after half a second.
    void hold(int time, screen::Key key, int length) {
        tap(time, key, length);
        for (int repeat = 500; repeat < length; repeat += 40) at(time + repeat, screen::KeyDown{key, hasReleases_});
    }

    /// Until the program ends, or the time comes.
    Player& play(int until = 60'000) {
        for (live::LiveRun::Turn turn; seconds() * 1000 < until && turn.status == driver::Status::running;) {
            const runtime::Clock before = spectrum.machine.clock;
            turn = live_.advance(now_ += kCostOfLooking);
            ++slices;
            now_ += kCostOfLooking * framesLeapt(before);
            if (turn.wait) wait(*turn.wait);
        }
        return *this;
    }

    /// Until the screen shows this text, for a minute at most.
    Player& playUntil(std::string_view text) {
        while (seconds() < 60 && !shows(text))
            if (const double before = seconds(); play(milliseconds() + 10).seconds() == before) break;
        return *this;
    }

    bool shows(std::string_view text) const {
        return std::ranges::any_of(screen::screenText(live_.picture().display),
                                   [text](const std::string& row) { return row.find(text) != std::string::npos; });
    }

    int milliseconds() const { return static_cast<int>(seconds() * 1000); }
    double seconds() const { return std::chrono::duration<double>(now_ - kStart).count(); }
    double spectrumSeconds() const { return runtime::toSeconds(spectrum.machine.clock.now); }
    double number(std::string_view name) {
        driver::Query query(syntax::parseExpression(syntax::tokenise(name)));
        return std::get<number::Number>(query.ask(spectrum.machine)).toDouble();
    }

    Spectrum spectrum;
    std::vector<driver::Input> inputs;
    std::string title;
    double secondsOfTones = 0;
    int slices = 0;

private:
    static constexpr live::RealTime kStart{std::chrono::hours(1)};
    /// Each slice costs this, and so does each further frame in it, which makes a host 400 times as fast as a
    /// Spectrum.
    static constexpr std::chrono::microseconds kCostOfLooking{50};

    int framesLeapt(const runtime::Clock& before) const {
        const runtime::Clock& clock = spectrum.machine.clock;
        const runtime::Ticks computed = (clock.now - clock.waiting) - (before.now - before.waiting);
        return std::max(static_cast<int>(computed / runtime::kTicksPerFrame) - 1, 0);
    }

    void wait(std::chrono::milliseconds timeout) {
        title = live_.title(now_);
        now_ = events_.empty() ? now_ + timeout : std::clamp(events_.begin()->first, now_, now_ + timeout);
        std::vector<screen::Event> due;
        while (!events_.empty() && events_.begin()->first <= now_)
            due.push_back(events_.extract(events_.begin()).mapped());
        live_.take(due, now_);
    }

    bool hasReleases_;
    live::RealTime now_ = kStart;
    std::multimap<live::RealTime, screen::Event> events_;
    screen::SilentSpeaker speaker_;
    driver::Driver driver_;
    live::LiveRun live_;
};

inline double secondsFor(const std::string& program, const source::LoadOptions& options = {}) {
    Player player(program, driver::Speed::automatic, true, options);
    player.play();
    REQUIRE_MESSAGE(player.spectrum.machine.report, program);
    REQUIRE_MESSAGE(!player.spectrum.machine.report->isError(), program, player.spectrum.cause());
    return player.seconds();
}

}  // namespace inkey::tests
