#include "interpreter/live/live_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/view.hpp"

namespace inkey::live {
namespace {

using driver::Speed;
using driver::Status;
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

runtime::Ticks nextFrameAfter(runtime::Ticks time) { return driver::nextMultiple(runtime::kTicksPerFrame, time); }

/// A frame of computing takes less time than looking at it, so slices grow for as long as nothing happens. They
/// stay a small part of that time, since a delay loop is found only by being in hand at the end of one.
runtime::Ticks leapAfter(runtime::Ticks quiet) {
    constexpr int kShare = 32;
    return std::min(quiet / kShare, Pacer::kLongestHold) / runtime::kTicksPerFrame * runtime::kTicksPerFrame;
}

/// A screen with nothing flashing need not be drawn again three times a second.
screen::Picture steadied(screen::Picture picture) {
    const auto attributes = std::span(picture.display).last(screen::kCells);
    picture.flashInverted &=
        std::ranges::any_of(attributes, [](std::uint8_t colours) { return screen::Attribute{colours}.flash(); });
    return picture;
}

}  // namespace

std::string consoleTitle(std::string_view name, Speed speed, std::string_view remark) {
    return fmt::format("{}{}inkey - speed {} (F2){}{}", name, name.empty() ? "" : " - ",
                       driver::nameOf(speed, driver::kSpeedNames), remark.empty() ? "" : " - ", remark);
}

LiveRun::LiveRun(driver::Driver& driver, screen::Speaker& speaker, LiveOptions options)
    : driver_(driver),
      machine_(driver.machine()),
      speaker_(speaker),
      options_(std::move(options)),
      hostKeys_(options_.reportsReleases),
      keys_(driver, hostKeys_) {}

LiveRun::Turn LiveRun::advance(RealTime now) {
    if (leftAt_ != machine_.clock.now) dropScenes();
    if (takeBreak()) breakIn();
    const Turn turn = scenes_.empty() ? runAhead(now) : playScene(now);
    leftAt_ = machine_.clock.now;
    return turn;
}

void LiveRun::hold() {
    speaker_.silence();
    showMachine();
}

void LiveRun::showMachine() {
    scenes_.clear();
    sceneHasBegun_ = false;
    leftAt_ = runtime::kForever;
    showing(runtime::pictureOf(machine_), {});
}

LiveRun::Wait LiveRun::idle(RealTime now) {
    showMachine();
    idleSince_ = now;
    return waitWhileIdle();
}

/// An interrupt routine may be playing or drawing behind a BASIC that waits.
LiveRun::Wait LiveRun::waitWhileIdle() const {
    const bool hasRoutine = machine_.z80.interruptMode == 2;
    return hasRoutine ? std::chrono::ceil<Wait>(realLength(runtime::kTicksPerFrame)) : kLongestWait;
}

void LiveRun::take(std::span<const screen::Event> events, RealTime now) {
    const std::size_t taps = hostKeys_.taps.size();
    for (const screen::Event& event : events) {
        hostKeys_.handle(event, now);
        if (event == screen::Event(screen::Command::changeSpeed)) options_.speed = speedAfter(options_.speed);
        if (event != screen::Event(screen::Command::breakKey)) continue;
        breakPressed_ = true;
        // The prompt's Esc takes its turn among the keys, as a Spectrum's EDIT, which also clears a line.
        if (machine_.report)
            hostKeys_.taps.push_back({screen::key::kEdit});
        else
            hostKeys_.taps.clear();
    }
    hostKeys_.passTime(shownAt_ = now);
    if (sceneHasBegun_ && hostKeys_.taps.size() > taps) answerTap(now);
    endSceneIfDue(now);
    if (const std::optional<RealTime> since = std::exchange(idleSince_, std::nullopt)) idleInRealTime(now - *since);
}

std::string LiveRun::title(RealTime now) const {
    return consoleTitle(options_.name, options_.speed, now < noticeUntil_ ? notice_ : status_);
}

void LiveRun::restart() {
    speaker_.silence();
    pacer_ = {};
    breakPressed_ = false;
    dropScenes();
}

void LiveRun::notify(std::string notice, RealTime now) {
    notice_ = std::move(notice);
    noticeUntil_ = now + kNoticeTime;
}

bool LiveRun::takeBreak() { return std::exchange(breakPressed_, false); }

LiveRun::Turn LiveRun::runAhead(RealTime now) {
    if (machine_.report) {
        keys_.releaseAll();
        return {Status::report};
    }
    if (machine_.clock.now >= driver_.limit()) return {Status::limit};
    if (!burstBegan_) burstBegan_ = now;
    const Status status = runSlice();
    if (status == Status::observer) return {status};
    if (!scenes_.empty()) return {};
    if (status == Status::wantsKey) {
        if (!hostKeys_.taps.empty()) {
            idleInRealTime({});
            return {};
        }
        idleSince_ = now;
        return showing(runtime::pictureOf(machine_), waitWhileIdle());
    }
    if (now - *burstBegan_ < kLongestBurst) return {};
    due_ = {};  // Time spent computing is not taken out of the next pause.
    return showing(runtime::pictureOf(machine_), {});
}

Status LiveRun::runSlice() {
    const bool isSpectrum = machine_.code->program().dialect == syntax::Dialect::sinclair;
    // Compiled code needs no hurrying, and its author wants to feel what a player will.
    const Speed speed =
        machine_.machineCode.compiled && options_.speed == Speed::automatic ? Speed::real : options_.speed;
    const runtime::Ticks began = machine_.clock.now;
    runtime::Ticks until = nextFrameAfter(began);
    // Keys wait for the frame's end, so that a recording in whole frames is exact.
    if (!std::exchange(wantsKey_, false))
        until = keys_.feed(until, {pacer_.isActionGame(), isSpectrum && options_.speed != Speed::max,
                                   isSpectrum && speed == Speed::real});
    const runtime::Ticks leap = machine_.keys.down.empty() ? leapAfter(quietFor_) : 0;
    const Status status = driver_.advance(until + leap, {runtime::event::kAny, true});
    wantsKey_ = status == Status::wantsKey;

    const runtime::Outputs& outputs = driver_.outputs();
    Slice slice = sampler_.measure(machine_, outputs);
    keys_.note(slice);
    if (outputs.eventAt) pacer_.skip(slice, std::min(leap, *outputs.eventAt - began));
    const Holds holds = pacer_.pace(slice, {speed, isSpectrum, keys_.hasTap()});
    quietFor_ = outputs.eventAt || holds != Holds{} ? 0 : quietFor_ + slice.length;
    if (holds != Holds{} || outputs.hasSound()) addScenes(holds, outputs.sound());
    if (slice.drew) pictureBefore_.display = sampler_.display();
    pictureBefore_.border = machine_.border;
    if (holds != Holds{}) pictureBefore_ = runtime::pictureOf(machine_);
    return status;
}

void LiveRun::addScenes(Holds holds, screen::Sound sound) {
    if (options_.speed == Speed::max && holds == Holds{}) {
        // Sound could not keep up, but later notes depend on what the sound chip is told now.
        speaker_.play(sound);
        return speaker_.silence();
    }
    if (holds.before != 0) scenes_.push_back({pictureBefore_, holds.before});
    if (holds.after != 0 || !sound.empty())
        scenes_.push_back({runtime::pictureOf(machine_), holds.after, std::move(sound)});
}

LiveRun::Turn LiveRun::playScene(RealTime now) {
    const Scene& scene = scenes_.front();
    burstBegan_.reset();
    if (!std::exchange(sceneHasBegun_, true)) {
        due_ = (now - due_ > kMostToMakeUp ? now : due_) + realLength(scene.length);
        if (!scene.sound.empty()) speaker_.play(scene.sound);
    }
    if (now < due_ || now - shownAt_ > kLongestBurst)
        return showing(scene.picture, std::clamp(std::chrono::ceil<Wait>(due_ - now), Wait(0), kLongestWait));
    endSceneIfDue(now);  // A host that is behind drops pictures to catch up.
    return {};
}

void LiveRun::answerTap(RealTime now) {
    // The key that skips a loading screen is not meant for the title that follows.
    if (pacer_.holdsLoadingScreen()) hostKeys_.taps.pop_back();
    if (pacer_.holdsLoadingScreen() || (pacer_.mayHurry() && scenes_.size() == 1)) due_ = now;
}

void LiveRun::endSceneIfDue(RealTime now) {
    if (!sceneHasBegun_ || now < due_) return;
    scenes_.pop_front();
    sceneHasBegun_ = false;
}

void LiveRun::idleInRealTime(std::chrono::nanoseconds length) {
    const auto frame = realLength(runtime::kTicksPerFrame);
    unspentIdling_ += length;
    const auto frames = std::max<std::int64_t>(unspentIdling_ / frame, 1);
    unspentIdling_ = std::max(unspentIdling_ - frames * frame, std::chrono::nanoseconds(0));
    driver_.idle(nextFrameAfter(machine_.clock.now) + (frames - 1) * runtime::kTicksPerFrame);
    if (machine_.report && (machine_.outputs.hasSound() || !machine_.soundWrites.empty())) {
        driver_.advance(machine_.clock.now);
        speaker_.play(driver_.outputs().sound());
    }
    dropScenes();
    leftAt_ = machine_.clock.now;
}

void LiveRun::breakIn() {
    speaker_.silence();
    if (!machine_.report) driver_.send(driver::Input::Kind::breakKey);
    dropScenes();
}

void LiveRun::dropScenes() {
    scenes_.clear();
    sceneHasBegun_ = wantsKey_ = false;
    due_ = {};
    quietFor_ = 0;
    burstBegan_.reset();
    sampler_.reset(machine_);
    pictureBefore_ = runtime::pictureOf(machine_);
}

LiveRun::Turn LiveRun::showing(const screen::Picture& picture, Wait wait) {
    picture_ = steadied(picture);
    burstBegan_.reset();
    return {.wait = wait};
}

}  // namespace inkey::live
