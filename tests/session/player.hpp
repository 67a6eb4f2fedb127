// A person at a console whose clock is pretend, so that a minute of play takes no time and always goes the same
// way.
#pragma once

#include <algorithm>
#include <map>

#include "interpreter/runtime/probe.hpp"
#include "interpreter/session/live.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {

class Player final : public screen::Console {
public:
    explicit Player(std::string_view program, session::Speed speed = session::Speed::automatic,
                    bool hasReleases = true)
        : spectrum(program, {.promptsAnswerThemselves = false}),
          hasReleases_(hasReleases),
          live_(
              spectrum.machine, *this,
              {.tapes = spectrum.tapes,
               .speed = speed,
               .onInput = [this](const runtime::Machine&, const session::Input& input) { inputs.push_back(input); },
               .clock = [this] { return now_ += kCostOfLooking; }}) {}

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
        while (seconds() * 1000 < until && live_.step() == session::LiveStop::running) continue;
        return *this;
    }

    double seconds() const { return std::chrono::duration<double>(now_ - kStart).count(); }
    double spectrumSeconds() const { return runtime::toSeconds(spectrum.machine.clock.now); }
    double number(std::string_view name) {
        runtime::Probe probe(syntax::parseExpression(syntax::tokenise(name)));
        return std::get<number::Number>(probe.evaluate(spectrum.machine)).toDouble();
    }

    void show(const screen::Picture& /*picture*/) override {}
    void setTitle(std::string_view text) override { title = text; }
    bool reportsReleases() const override { return hasReleases_; }
    std::vector<screen::Event> wait(std::chrono::milliseconds timeout) override {
        now_ = events_.empty() ? now_ + timeout : std::clamp(events_.begin()->first, now_, now_ + timeout);
        std::vector<screen::Event> due;
        while (!events_.empty() && events_.begin()->first <= now_)
            due.push_back(events_.extract(events_.begin()).mapped());
        return due;
    }

    Spectrum spectrum;
    std::vector<session::Input> inputs;
    std::string title;

private:
    static constexpr session::RealTime kStart{std::chrono::hours(1)};
    /// The clock is read once a slice, so this makes a host 400 times as fast as a Spectrum.
    static constexpr std::chrono::microseconds kCostOfLooking{50};

    bool hasReleases_;
    session::RealTime now_ = kStart;
    std::multimap<session::RealTime, screen::Event> events_;
    session::Live live_;
};

}  // namespace inkey::tests
