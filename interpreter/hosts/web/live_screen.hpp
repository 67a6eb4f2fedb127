// A live run as a page meets it: events go in, and pixels, text and samples come out.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "interpreter/live/live_run.hpp"
#include "screen/display/image.hpp"
#include "screen/display/web_keys.hpp"
#include "screen/sound/sound_queue.hpp"

namespace inkey::web {

live::RealTime now();

class LiveScreen final : private screen::Speaker {
public:
    explicit LiveScreen(driver::Driver& driver) : live_(driver, *this, {}) {}

    live::LiveRun& live() { return live_; }

    screen::WebKeys& keys() { return keys_; }
    /// In the words of the command line.
    void setSpeed(const std::string& name);
    /// Ends a wait. It may move the machine's clock, so the events are kept until the machine's owner calls this.
    void takeEvents();
    /// Runs until there is a picture to show, or the run stops.
    live::LiveRun::Turn run();

    /// Gives whether the picture has changed since the last call.
    bool repaint();
    /// Red, green, blue and alpha. They last until the next repaint.
    std::span<const std::uint8_t> pixels() const;
    /// The 24 rows of the picture, less their trailing spaces.
    std::string text() const;

    bool isSounding() const { return !sound_.empty(); }
    /// They last until the next call.
    std::span<const std::int16_t> samples(std::size_t count) { return samples_ = sound_.take(count); }

private:
    void play(const screen::Sound& sound) override { sound_.add(sound); }
    void silence() override { sound_.clear(); }

    screen::SoundQueue sound_;
    screen::Samples samples_;
    live::LiveRun live_;
    screen::WebKeys keys_;
    std::optional<screen::Picture> painted_;
    screen::Image image_;
};

}  // namespace inkey::web
