#include "interpreter/session/live.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "interpreter/runtime/code.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/session/choices.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/session/output_files.hpp"
#include "interpreter/session/tapes.hpp"
#include "interpreter/system/files.hpp"

namespace inkey::session {
namespace {

using std::chrono::milliseconds;
using TickDuration = std::chrono::duration<std::int64_t, std::ratio<1, runtime::kTicksPerSecond>>;

/// How long the machine runs flat out between two pictures.
constexpr milliseconds kLongestBurst{25};
/// A host that has fallen behind makes up this much, and forgets the rest.
constexpr milliseconds kMostToMakeUp{250};
constexpr milliseconds kNoticeTime{3000};

std::chrono::nanoseconds realLength(runtime::Ticks ticks) {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(TickDuration(ticks));
}

runtime::Ticks nextFrameAfter(runtime::Ticks time) {
    return (time / runtime::kTicksPerFrame + 1) * runtime::kTicksPerFrame;
}

Speed speedAfter(Speed speed) {
    return speed == Speed::automatic ? Speed::real : speed == Speed::real ? Speed::max : Speed::automatic;
}

/// A screen with nothing flashing need not be drawn again three times a second.
screen::Picture steadied(screen::Picture picture) {
    constexpr int kFlashBit = 0x80;
    const auto attributes = std::span(picture.display).last(screen::kCells);
    picture.flashInverted &=
        std::ranges::any_of(attributes, [](int colours) { return (colours & kFlashBit) != 0; });
    return picture;
}

}  // namespace

Live::Live(runtime::Machine& machine, screen::Console& console, LiveOptions options)
    : machine_(machine),
      console_(console),
      options_(std::move(options)),
      hostKeys_(console.reportsReleases()),
      keys_(machine, hostKeys_, [this](Input::Kind kind, std::uint8_t code) { send(kind, code); }) {}

LiveStop Live::step() {
    if (hasQuit()) return LiveStop::quit;
    if (leftAt_ != machine_.clock.now) dropScenes();
    if (takeBreak()) breakIn();
    const LiveStop stop = playScenes() ? LiveStop::running : runAhead();
    leftAt_ = machine_.clock.now;
    return hasQuit() ? LiveStop::quit : stop;
}

LiveStop Live::run() {
    LiveStop stop = LiveStop::running;
    while (stop == LiveStop::running) stop = step();
    return stop;
}

bool Live::show(milliseconds timeout) {
    scenes_.clear();
    leftAt_ = runtime::kForever;
    present(runtime::pictureOf(machine_), std::min(timeout, kLongestWait));
    return !hasQuit();
}

bool Live::idle() {
    const RealTime began = options_.clock();
    const bool staying = show();
    idleInRealTime(began);
    return staying;
}

void Live::restart() {
    speaker_.silence();
    pacer_ = {};
    dropScenes();
}

bool Live::takeBreak() { return std::exchange(breakPressed_, false); }

bool Live::hasQuit() const { return closed_ || interruptFlag(); }

LiveStop Live::runAhead() {
    const RealTime end = options_.clock() + kLongestBurst;
    while (scenes_.empty()) {
        if (machine_.report) {
            keys_.releaseAll();
            return LiveStop::report;
        }
        if (machine_.clock.now >= options_.limit) return LiveStop::limit;
        const runtime::Stop stop = runSlice();
        if (stop == runtime::Stop::observer) return LiveStop::observer;
        if (stop == runtime::Stop::wantsKey && scenes_.empty()) {
            awaitKey();
            break;
        }
        if (scenes_.empty() && options_.clock() >= end) {
            present(runtime::pictureOf(machine_), milliseconds(0));
            due_ = {};  // Time spent computing is not taken out of the next pause.
            break;
        }
    }
    return LiveStop::running;
}

runtime::Stop Live::runSlice() {
    const bool isSpectrum = machine_.code->program().dialect == syntax::Dialect::sinclair;
    runtime::Ticks until = std::min(nextFrameAfter(machine_.clock.now), options_.limit);
    // Keys wait for the frame's end, so that a recording in whole frames is exact.
    if (!std::exchange(wantsKey_, false))
        until = keys_.feed(until, {pacer_.isActionGame(), isSpectrum && options_.speed != Speed::max});
    const runtime::Stop stop = runtime::run(machine_, until, options_.observer);
    wantsKey_ = stop == runtime::Stop::wantsKey;
    if (stop == runtime::Stop::wantsTape)
        options_.serveTape ? options_.serveTape(machine_) : serveTape(machine_, options_.tapes);

    const Slice slice = watch_.measure(machine_);
    keys_.note(slice);
    const Holds holds = pacer_.pace(slice, {options_.speed, isSpectrum, keys_.hasTap()});
    if (holds != Holds{} || !machine_.outputs.tones.empty()) stage(holds, machine_.outputs.tones);
    if (slice.drew) pictureBefore_.display = watch_.display();
    pictureBefore_.border = machine_.border;
    if (holds != Holds{}) pictureBefore_ = runtime::pictureOf(machine_);
    runtime::Outputs outputs = runtime::takeOutputs(machine_);
    if (options_.onOutputs) options_.onOutputs(std::move(outputs));
    return stop;
}

void Live::stage(Holds holds, std::vector<screen::Tone> tones) {
    if (options_.speed == Speed::max && holds == Holds{}) return;  // Sound could not keep up.
    if (holds.before != 0) scenes_.push_back({pictureBefore_, holds.before});
    if (holds.after != 0 || !tones.empty())
        scenes_.push_back({runtime::pictureOf(machine_), holds.after, std::move(tones)});
}

bool Live::playScenes() {
    if (scenes_.empty()) return false;
    const Scene& scene = scenes_.front();
    const RealTime now = options_.clock();
    if (!std::exchange(sceneHasBegun_, true)) {
        due_ = (now - due_ > kMostToMakeUp ? now : due_) + realLength(scene.length);
        for (const screen::Tone& tone : scene.tones) speaker_.play(tone);
    }
    const std::size_t taps = hostKeys_.taps.size();
    // A host that is behind drops pictures to catch up.
    if (now < due_ || now - presentedAt_ > kLongestBurst)
        present(scene.picture,
                std::clamp(std::chrono::ceil<milliseconds>(due_ - now), milliseconds(0), kLongestWait));
    const bool isHurried = hostKeys_.taps.size() > taps && pacer_.mayHurry() && scenes_.size() == 1;
    if (isHurried) due_ = options_.clock();
    if (options_.clock() >= due_) {
        scenes_.pop_front();
        sceneHasBegun_ = false;
    }
    return true;
}

void Live::awaitKey() {
    const RealTime began = options_.clock();
    if (hostKeys_.taps.empty()) present(runtime::pictureOf(machine_), kLongestWait);
    idleInRealTime(began);
    wantsKey_ = false;
    watch_.reset(machine_);
    due_ = {};
}

void Live::idleInRealTime(RealTime since) {
    const auto frame = realLength(runtime::kTicksPerFrame);
    unspentIdling_ += options_.clock() - since;
    const auto frames = std::max<std::int64_t>(unspentIdling_ / frame, 1);
    unspentIdling_ = std::max(unspentIdling_ - frames * frame, std::chrono::nanoseconds(0));
    const runtime::Ticks until = nextFrameAfter(machine_.clock.now) + (frames - 1) * runtime::kTicksPerFrame;
    runtime::idle(machine_, std::min(until, options_.limit));
}

void Live::breakIn() {
    speaker_.silence();
    if (!machine_.report) send(Input::Kind::breakKey, 0);
    dropScenes();
}

void Live::dropScenes() {
    scenes_.clear();
    sceneHasBegun_ = wantsKey_ = false;
    due_ = {};
    watch_.reset(machine_);
    pictureBefore_ = runtime::pictureOf(machine_);
}

void Live::send(Input::Kind kind, std::uint8_t code) {
    const Input input{kind, code, machine_.clock.now};
    if (options_.onInput) options_.onInput(machine_, input);
    apply(machine_, input);
}

void Live::present(const screen::Picture& picture, milliseconds timeout) {
    const std::string& remark = options_.clock() < noticeUntil_ ? notice_ : status_;
    console_.setTitle(fmt::format("{}{}inkey - speed {} (F2){}{}", options_.name,
                                  options_.name.empty() ? "" : " - ", nameOf(options_.speed, kSpeedNames),
                                  remark.empty() ? "" : " - ", remark));
    console_.setCharacters(runtime::charactersOf(machine_));
    console_.show(steadied(picture));
    for (const screen::Event& event : console_.wait(timeout)) {
        hostKeys_.handle(event, options_.clock());
        if (const auto* command = std::get_if<screen::Command>(&event)) obey(*command);
    }
    presentedAt_ = options_.clock();
    hostKeys_.passTime(presentedAt_);
}

void Live::obey(screen::Command command) {
    switch (command) {
    case screen::Command::breakKey: breakPressed_ = true; return hostKeys_.taps.clear();
    case screen::Command::quit: closed_ = true; return;
    case screen::Command::screenshot: return takeScreenshot();
    case screen::Command::changeSpeed: options_.speed = speedAfter(options_.speed); return;
    }
}

void Live::takeScreenshot() {
    std::string name;
    std::error_code ignored;
    for (int number = 1; name.empty() || std::filesystem::exists(name, ignored); ++number)
        name = fmt::format("inkey-{}.png", number);
    try {
        writeScreenshot(name, machine_);
        notice_ = "saved " + name;
    } catch (const system::FileError& error) {
        notice_ = error.what();
    }
    noticeUntil_ = options_.clock() + kNoticeTime;
}

}  // namespace inkey::session
