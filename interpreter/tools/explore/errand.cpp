// Getting to an errand's start, and noting what is new in each move.
#include "interpreter/tools/explore/errand.hpp"

#include <algorithm>
#include <utility>

namespace inkey::explore {
namespace {

using End = Outcome::End;

/// Of those that have no new feature, and only stand in a new way or have fewer keys.
constexpr std::size_t kMostPlainFinds = 20;
constexpr std::size_t kMostFinds = 100;

}  // namespace

Haul Scout::run(const Errand& errand) {
    errand_ = &errand;
    dice_ = Dice(errand.luck);
    effortBefore_ = player_.effort();
    foundHere_.clear();
    plainFinds_ = 0;
    const bool hasStart = reachStart();
    // The way there is not counted, or an errand to a far spot would do nothing.
    haul_.effort = player_.effort() - std::exchange(effortBefore_, player_.effort());
    if (errand.kind == Errand::Kind::sow) sow();
    if (errand.kind == Errand::Kind::vigil) keepVigil();
    if (errand.kind == Errand::Kind::follow && hasStart) follow();
    if (errand.kind == Errand::Kind::wander && hasStart) wander();
    if (errand.kind == Errand::Kind::study && hasStart) study();
    if (errand.kind == Errand::Kind::revise && hasStart) revise();
    haul_.effort += player_.effort() - effortBefore_;
    return std::exchange(haul_, {});
}

bool Scout::reachStart() {
    const Errand& errand = *errand_;
    // What has been played before is known to end.
    player_.manner = {.seesLoopsOut = true, .looksForFaults = false};
    if (errand.kept)
        player_.resume(*errand.kept);
    else if (errand.base)
        player_.begin(errand.seed);
    for (Move move : errand.lead) player_.make(move);
    if (errand.base && errand.base->situation == nullptr)
        haul_.atBase = std::make_shared<const Situation>(player_.situation());

    player_.manner = {.isKnown = [this](const Feature& feature) { return archive_.find(feature) != nullptr; }};
    if (errand.kind == Errand::Kind::sow) return false;
    if (errand.kind == Errand::Kind::vigil && !errand.base && errand.sequel.empty()) return false;
    if (errand.base)
        walk_ = {errand.base->progress};
    else
        begin(errand.seed);
    for (const Move& move : errand.opening) step(move);
    return canGoOn();
}

void Scout::begin(std::uint16_t seed) {
    walk_ = {{.seed = seed, .era = seed}};
    note(player_.begin(seed));
}

const Outcome* Scout::step(Move move) {
    const Outcome* outcome = player_.make(move);
    if (outcome == nullptr) return nullptr;
    ++haul_.moves;
    ++walk_.progress.moves;
    walk_.progress.keys += move.keyCount();
    walk_.moves.push_back(std::move(move));
    note(*outcome);
    return outcome;
}

void Scout::goBack(const Bookmark& mark) {
    player_.resume(*mark.situation);
    walk_ = mark.walk;
}

Play Scout::playSoFar() const {
    Play play{walk_.progress.seed, errand_->base ? errand_->base->movesFrom(0) : Moves()};
    play.moves.insert(play.moves.end(), walk_.moves.begin(), walk_.moves.end());
    return play;
}

void Scout::noteFaults(const Outcome& outcome) {
    haul_.unwound.insert(outcome.unwound.begin(), outcome.unwound.end());
    haul_.checked.insert(outcome.checked.begin(), outcome.checked.end());
    if (outcome.end == End::stalled && std::ranges::count(haul_.stalls, outcome.loops.back(), &Stall::loop) == 0)
        haul_.stalls.push_back({outcome.loops.back(), playSoFar()});

    std::optional<Fault> cause;
    for (const Fault& fault : outcome.faults) {
        if (!fault.isSure) continue;
        auto known = std::ranges::find_if(haul_.sightings,
                                          [&](const Sighting& other) { return other.fault.isSameAs(fault); });
        if (known == haul_.sightings.end()) known = haul_.sightings.insert(known, {.keys = SIZE_MAX});
        if (walk_.progress.keys < known->keys)
            *known = {fault, playSoFar(), walk_.progress.keys,
                      fault.kind == Fault::Kind::error ? cause : std::nullopt};
        if (fault.kind == Fault::Kind::leak) cause = fault;
    }
}

void Scout::note(const Outcome& outcome) {
    noteFaults(outcome);
    hasDiscovered_ = isAtFrontier_ = false;
    standing_ = 0;
    if (outcome.end > End::failed) return;
    Progress& progress = walk_.progress;
    progress.covered.add(outcome.statements);
    features_ = outcome.features;
    standing_ = standings_.read(player_, features_);
    if (outcome.end != End::failed)
        features_.push_back({Feature::Kind::breadth, 1, static_cast<std::int64_t>(progress.covered.count())});

    bool isNew = false;
    bool isShorter = false;
    bool isFirstToReach = false;
    for (const Feature& feature : features_) {
        const Archive::Landmark* known = archive_.find(feature);
        if (known != nullptr ? progress.keys >= known->fewestKeys : !archive_.hasRoomFor(feature)) continue;
        const auto [here, isFirst] = foundHere_.try_emplace(feature.hash(), progress.keys);
        if (!isFirst && progress.keys >= here->second) continue;
        here->second = progress.keys;
        isShorter |= feature.kind != Feature::Kind::shownValue;
        if (known != nullptr || !isFirst) continue;
        isNew = true;
        isFirstToReach |= feature.kind == Feature::Kind::reached;
        if (feature.kind == Feature::Kind::shownValue) continue;
        hasDiscovered_ = true;
        progress.era = feature.hash();
    }
    // With each seed, everything stands in a new way.
    const bool mayBeNew = outcome.end == End::waiting && errand_->kind != Errand::Kind::sow;
    // Where much moves by itself, nearly every standing is new. What counts is a place that is new to this
    // landmark.
    const auto site = repertoires_.find(player_.question().site);
    const Hash place = site == repertoires_.end() ? 0 : site->second.placeIn(features_);
    const Hash origin = errand_->origin == nullptr ? 0 : errand_->origin->feature.hash();
    const Hash coarse = place == 0 ? 0 : mix(mix(origin, progress.seed), place + player_.question().site);
    const Hash fine = mix(progress.era, standing_);
    isAtFrontier_ = mayBeNew && isNewCell(place == 0 ? fine : coarse);
    const bool isPlainFind = isAtFrontier_ ? dice_.oneIn(1 + plainFinds_ / 8)
                                           : mayBeNew && dice_.oneIn(16 + 16 * plainFinds_) && isNewCell(fine);
    if (isFirstToReach ||
        (isNew || isShorter ? haul_.finds.size() < kMostFinds : isPlainFind && plainFinds_++ < kMostPlainFinds))
        addFind(outcome, isAtFrontier_ && place != 0 ? coarse : fine, isAtFrontier_);
}

void Scout::addFind(const Outcome& outcome, Hash cell, bool isFrontier) {
    Find& find =
        haul_.finds.emplace_back(Find{{.moves = walk_.moves, .progress = walk_.progress, .end = outcome.end},
                                      cell,
                                      player_.question().site,
                                      isFrontier});
    for (const Feature& feature : features_) {
        const Archive::Landmark* known = archive_.find(feature);
        if (known == nullptr || known == errand_->origin || known->seen < Archive::kCommon ||
            walk_.progress.keys < known->fewestKeys || dice_.oneIn(Archive::kCommonOneIn))
            find.features.push_back(feature);
    }
}

void Scout::sow() {
    for (const std::uint16_t seed : errand_->seeds) {
        begin(seed);
        for (const Move& move : errand_->sequel)
            if (canGoOn()) step(move);
        stroll(1 + dice_.below(3));
    }
}

void Scout::keepVigil() {
    player_.manner.seesLoopsOut = true;
    const Outcome* outcome = nullptr;
    if (errand_->sequel.empty()) {
        walk_ = {{.seed = errand_->seed}};
        note(*(outcome = &player_.begin(errand_->seed)));
    } else {
        outcome = step(errand_->sequel[0]);
    }
    if (outcome == nullptr || outcome->end == End::spoilt) return;
    const auto isEndless = [](const Fault& fault) { return fault.kind == Fault::Kind::endless; };
    if (std::ranges::any_of(outcome->faults, isEndless)) return;
    for (const Hash loop : outcome->loops) haul_.patience[loop] = std::min(2 * outcome->took, Player::kLongestWait);
}

/// Steps that no move stands for, such as `let`, are passed over.
void Scout::follow() {
    using Kind = golden::ScriptStep::Kind;
    std::string line;
    const auto press = [&](screen::Key key) {
        if (player_.question().kind != Question::Kind::line)
            step(Move::press(static_cast<char>(key)));
        else if (key == screen::key::kEnter)
            step(Move::type(std::exchange(line, {})));
        else
            line += static_cast<char>(key);
    };
    std::string joystick;
    for (const golden::ScriptStep& scripted : errand_->script->steps) {
        const auto frames = static_cast<std::uint32_t>(scripted.amount / runtime::kTicksPerFrame);
        if (scripted.kind == Kind::restart) begin(errand_->seed);
        if (scripted.kind == Kind::joystick)
            joystick.assign(scripted.amount == 0 ? 0 : 1, static_cast<char>(scripted.amount));
        if (scripted.kind == Kind::hold)
            step({Move::Kind::hold, {scripted.keys.begin(), scripted.keys.end()}, frames});
        if (scripted.kind == Kind::waitTime)
            step({joystick.empty() ? Move::Kind::wait : Move::Kind::joystick, joystick, frames});
        if (scripted.kind == Kind::press)
            for (const screen::Key key : scripted.keys)
                if (canGoOn()) press(key);
        if (scripted.kind != Kind::pressUntil) continue;
        for (std::size_t count = 0;
             count < kMostKeys && canGoOn() && !golden::shows(player_.machine(), scripted.sought); ++count)
            press(scripted.keys[count % scripted.keys.size()]);
    }
}

}  // namespace inkey::explore
