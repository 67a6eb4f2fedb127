#include "interpreter/live/live_keys.hpp"

#include <algorithm>
#include <utility>

#include "interpreter/runtime/basic/code.hpp"
#include "interpreter/runtime/run.hpp"
#include "interpreter/syntax/characters.hpp"

namespace inkey::live {
namespace {

using runtime::kTicksPerFrame;

/// A program may read one key several times over, as in PAUSE 0: LET k$=INKEY$.
constexpr runtime::Ticks kLinger = 5 * kTicksPerFrame;
constexpr runtime::Ticks kLingerInLoop = 50 * kTicksPerFrame;
/// A loop that only waits for the last key to come up is over sooner than this.
constexpr runtime::Ticks kLookingInEarnest = 3 * kTicksPerFrame;
/// A shorter PAUSE is part of the action, and a tap during it is meant for what follows.
constexpr int kLongPauseFrames = 50;

bool isPaused(const runtime::Machine& machine) {
    return machine.suspension && machine.suspension->wait == runtime::Suspension::Wait::pause;
}

bool isMicrosoft(const runtime::Machine& machine) { return !machine.code->outline().isSinclair(); }

}  // namespace

runtime::Ticks LiveKeys::feed(runtime::Ticks until, const Manner& manner) {
    releaseIf([this](const Down& down) { return isOver(down); });
    followHostKeys();
    runtime::Ticks end = until;
    const auto isReadAgainNow = [&](Down& down) {
        if (machineCodePolls_) return false;
        const std::optional<runtime::Ticks> at = secondReading(down, until);
        if (isSteady(down)) return false;
        if (at > machine_.clock.now) end = std::min(end, *at);
        return at == machine_.clock.now;
    };
    releaseIf(isReadAgainNow);
    const std::size_t wereDown = down_.size();
    if (manner.isReal) dropMissedTaps();
    pressNext(manner);
    if (manner.keepsTime) pressHeld();
    if (down_.size() != wereDown) releaseIf(isReadAgainNow);
    return end;
}

void LiveKeys::note(const Slice& slice) {
    polled_ = slice.polled;
    const bool looked = slice.polled || slice.awaitedKey;
    // A slice that is longer than a tap has gone on from its look into one long statement.
    wasLooking_ = (looked && slice.length <= kLinger) || runtime::awaitsKey(machine_);
    wasDeaf_ = slice.sounded;
    if (looked) machineCodePolls_ = slice.ranMachineCode && !slice.awaitedKey;
    for (Down& down : down_) {
        const bool endedPause = !down.lastSeen && (slice.awaitedKey || tapEndsPause_);
        if (slice.polled || endedPause) down.lastSeen = machine_.clock.now;
        down.wasAnswered |= down.lastSeen && (slice.drew || slice.waited != 0);
    }
    if (lookingFor_) *lookingFor_ += slice.length;
    if (slice.polled && !lookingFor_) lookingFor_ = 0;
    if (slice.awaitedKey || !down_.empty()) lookingFor_.reset();

    // Taps from before a long PAUSE were not meant to cut it short.
    const bool wasInLongPause = inLongPause_;
    inLongPause_ = isPaused(machine_) && (inLongPause_ || machine_.suspension->frames >= kLongPauseFrames);
    if (!inLongPause_ || !wasInLongPause) tapEndsPause_ = inLongPause_ && hostKeys_.taps.empty();
}

void LiveKeys::releaseAll() {
    releaseIf([](const Down&) { return true; });
}

bool LiveKeys::hasTap() const {
    return !hostKeys_.taps.empty() ||
           std::ranges::any_of(down_, [this](const Down& down) { return !isSteady(down); });
}

bool LiveKeys::isOver(const Down& down) const {
    const runtime::Ticks now = machine_.clock.now;
    if (now < down.since) return true;  // A debugger has gone back.
    if (!down.lastSeen && down.mayBeMissed) return !hostKeys_.holds(down.key) && now - down.since >= kLinger;
    if (!down.lastSeen) return down.inGame && now - down.since > kLingerInLoop;
    if (runtime::awaitsKey(machine_)) return true;
    if (machineCodePolls_) return !isSteady(down) && now - down.since >= kLinger;
    return now > *down.lastSeen + (down.inGame || isSteady(down) ? kLingerInLoop : kLinger);
}

// Also lets go of any key that a machine from the past has brought with it.
void LiveKeys::followHostKeys() {
    for (const screen::Key key : heldKeys(machine_)) {
        const bool isLive =
            screen::key::isShift(key) ? hostKeys_.holds(key) : std::ranges::count(down_, key, &Down::key) != 0;
        if (!isLive) driver_.send(driver::Input::Kind::release, key);
    }
    for (const screen::Key shift : {screen::key::kCapsShift, screen::key::kSymbolShift})
        if (polled_ && hostKeys_.holds(shift) && std::ranges::count(machine_.keys.down, shift) == 0)
            driver_.send(driver::Input::Kind::press, shift);
    if (machine_.keys.joystick != hostKeys_.joystick())
        driver_.send(driver::Input::Kind::joystick, hostKeys_.joystick());
}

bool LiveKeys::isWanted(const Manner& manner) const {
    if (!scriptedKeys(machine_).empty()) return false;
    // Two keys down at once are none to INKEY$, so in a game only fingers that really overlap do so here.
    if (machineCodePolls_ ? manner.keepsTime && hostKeys_.holds(hostKeys_.taps.front().key) : manner.isActionGame)
        return std::ranges::all_of(
            down_, [this](const Down& down) { return isSteady(down) && down.key != hostKeys_.taps.front().key; });
    if (manner.isReal && hostKeys_.taps.front().pressedAt) return down_.empty();
    return down_.empty() &&
           (runtime::awaitsKey(machine_) || tapEndsPause_ || (polled_ && lookingFor_ >= kLookingInEarnest));
}

// These came and went during one long statement, or behind other taps. Only the interrupt can have seen them.
void LiveKeys::dropMissedTaps() {
    for (std::deque<Tap>& taps = hostKeys_.taps; !wasLooking_ && !taps.empty() && hostKeys_.isPast(taps.front());
         taps.pop_front())
        if (!wasDeaf_) type(taps.front().key);
}

void LiveKeys::pressNext(const Manner& manner) {
    std::deque<Tap>& taps = hostKeys_.taps;
    const auto isNoNews = [this](const Tap& tap) {
        return tap.edit || (tap.repeat && std::ranges::count(down_, tap.key, &Down::key) != 0);
    };
    while (!taps.empty() && isNoNews(taps.front())) taps.pop_front();
    if (taps.empty() || !isWanted(manner)) return;
    const Tap tap = taps.front();
    taps.pop_front();
    // The Microsoft dialect's INKEY$ reads what has been typed, not what is down.
    const bool isTyped = isMicrosoft(machine_) || (runtime::awaitsKey(machine_) && !isPaused(machine_));
    const bool staysDown = manner.isActionGame || (machineCodePolls_ && manner.keepsTime);
    if (!isTyped) return press({tap.key, staysDown, manner.isActionGame, manner.isReal && tap.pressedAt});
    lookingFor_.reset();
    type(tap.key);
}

// The capitals are made here and not in the machine, so that a recording has the very keys that the program read.
void LiveKeys::type(screen::Key key) {
    if (!isMicrosoft(machine_))
        driver_.send(driver::Input::Kind::type, key);
    else if (key == screen::key::kCapsLock)
        typesCapitals_ = !typesCapitals_;
    else
        driver_.send(driver::Input::Kind::type, typesCapitals_ ? syntax::toUpper(key) : key);
}

void LiveKeys::pressHeld() {
    const bool isLooking = lookingFor_ >= kLookingInEarnest ||
                           std::ranges::any_of(down_, [this](const Down& down) { return isSteady(down); });
    if (!polled_ || runtime::awaitsKey(machine_) || !isLooking) return;
    for (const screen::Key key : hostKeys_.longHeld())
        if (std::ranges::count(down_, key, &Down::key) == 0) press({.key = key, .staysDown = true});
}

void LiveKeys::press(Down down) {
    down.since = machine_.clock.now;
    driver_.send(driver::Input::Kind::press, down_.emplace_back(std::move(down)).key);
}

void LiveKeys::releaseIf(const std::function<bool(Down&)>& condition) {
    for (auto down = down_.begin(); down != down_.end();) {
        if (!condition(*down)) {
            ++down;
            continue;
        }
        driver_.send(driver::Input::Kind::release, down->key);
        // No interrupt came while it was down, so LAST K has yet to hear of it.
        if (down->since / kTicksPerFrame == machine_.clock.now / kTicksPerFrame)
            driver_.send(driver::Input::Kind::type, down->key);
        down = down_.erase(down);
    }
}

// Tries the slice on a copy. Gives the time to let go: now if no reading would be lost by that.
std::optional<runtime::Ticks> LiveKeys::secondReading(Down& down, runtime::Ticks until) const {
    const runtime::Ticks now = machine_.clock.now;
    std::erase_if(down.readers, [now](const auto& reader) { return reader.second >= now; });
    runtime::Machine trial = machine_;
    bool hasRead = false;
    while (trial.clock.now < until) {
        const runtime::Ticks at = trial.clock.now;
        const std::uint64_t looks = trial.keyboard.looks;
        if (runtime::run(trial, at + 1) != runtime::Stop::budget) break;
        // A FOR loop may be comparing the key with each of a list.
        down.mayBeScanned |= (*trial.code)[trial.current].command == syntax::Command::next;
        if (trial.keyboard.looks == looks) continue;
        const bool isFresh = down.readers.try_emplace(trial.current, at).second;
        const bool mayScan = down.mayBeScanned && !down.wasAnswered && at - down.since < 2 * kLinger &&
                             std::ranges::equal(trial.memory.display(), machine_.memory.display());
        if (!isFresh && !mayScan) return hasRead ? at : now;
        hasRead = true;
    }
    return std::nullopt;
}

}  // namespace inkey::live
