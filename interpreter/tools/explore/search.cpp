#include "interpreter/tools/explore/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace inkey::explore {
namespace {

using Kind = Feature::Kind;

constexpr std::uint64_t kSeeds = 65536;
constexpr std::uint64_t kRoundsToGiveUp = 30;
constexpr int kMostVigils = 4;
constexpr std::size_t kMostBugs = 200;

/// In proportion to the errands that each is given.
constexpr std::array kKindsToGoBackTo{
    Kind::reached,  Kind::reached,  Kind::reached,  Kind::reached, Kind::distance,   Kind::distance,
    Kind::distance, Kind::distance, Kind::distance, Kind::value,   Kind::value,      Kind::value,
    Kind::value,    Kind::value,    Kind::value,    Kind::value,   Kind::shownValue, Kind::breadth};

}  // namespace

void Search::startFrom(const golden::Script& script, std::uint16_t seed) {
    urgent_.push_front({.kind = Errand::Kind::follow, .seed = seed, .script = &script});
}

Errand Search::errandFrom(Errand::Kind kind, const std::shared_ptr<Spot>& spot, std::size_t movesBack) {
    const std::size_t kept = spot->progress.moves - std::min<std::size_t>(movesBack, spot->progress.moves);
    Errand errand{.kind = kind, .base = spot, .seed = spot->progress.seed, .sequel = spot->movesFrom(kept)};
    while (errand.base && (errand.base->progress.moves > kept || errand.base->end != Outcome::End::waiting))
        errand.base = errand.base->parent;
    errand.opening = spot->movesFrom(errand.base ? errand.base->progress.moves : 0);
    errand.opening.resize(errand.opening.size() - errand.sequel.size());
    return errand;
}

/// A test that has never gone one way is given every seed, with the whole of a play that comes to it.
std::optional<Errand> Search::planSowing(const Spot& spot, const Archive::Landmark* origin) {
    constexpr std::size_t kLongestOpening = 32;
    constexpr std::uint64_t kMostSeeds = 500;
    // Neighbouring seeds begin with nearly the same RND, so they are taken in an order that spreads them.
    constexpr std::uint64_t kStride = 40503;
    const bool isAimed =
        origin != nullptr && origin->feature.kind == Kind::distance && spot.progress.moves <= kLongestOpening;
    std::uint64_t& sown = seedsSown_[isAimed ? origin->feature.family : 0];
    if (!rules_.start.survey->mayUseSeed || sown >= kSeeds) return std::nullopt;
    lastSowing_ = rounds_;
    Errand errand{.kind = Errand::Kind::sow, .sequel = spot.movesFrom(0)};
    if (!isAimed)
        errand.sequel.resize(std::min(errand.sequel.size(), 1 + dice_.below(1 + dice_.below(kLongestOpening))));
    const std::uint64_t count =
        std::clamp<std::uint64_t>(Scout::kEffort / (effortOfKey_ * (errand.sequel.size() + 3)), 1, kMostSeeds);
    while (errand.seeds.size() < count) errand.seeds.push_back(static_cast<std::uint16_t>(++sown * kStride));
    return errand;
}

Errand Search::plan() {
    constexpr std::size_t kFurthestRevision = 8;
    const Archive::Landmark* origin = archive_.chooseLandmark(dice_.pick(kKindsToGoBackTo), dice_);
    if (origin == nullptr) origin = archive_.chooseLandmark(Kind::reached, dice_);
    if (origin == nullptr) return planSowing({}, nullptr).value_or(Errand{.kind = Errand::Kind::sow});
    const std::shared_ptr<Spot> spot = Archive::chooseSpot(*origin, dice_);
    const bool isOver = spot->end != Outcome::End::waiting;
    if ((isOver && spot->progress.moves == 0) || dice_.oneIn(fruitlessRounds_ > 0 ? 2 : 10))
        if (std::optional<Errand> sowing = planSowing(*spot, origin)) return *std::move(sowing);

    // What went wrong may have been settled some moves before.
    std::size_t back = isOver ? 1 : 0;
    if (dice_.oneIn(isOver ? 2 : 6)) back += 1 + dice_.below(1 + dice_.below(dice_.oneIn(4) ? 64 : 8));
    Errand errand = errandFrom(dice_.oneIn(12) ? Errand::Kind::study : Errand::Kind::wander, spot, back);
    if (origin->feature.kind == Kind::distance && dice_.oneIn(2 + origin->tries / 8)) {
        Errand revision =
            errandFrom(Errand::Kind::revise, spot, 1 + dice_.below(1 + dice_.below(kFurthestRevision)));
        if (!revision.sequel.empty() && revision.sequel[0].kind == Move::Kind::type) errand = std::move(revision);
    }
    errand.origin = origin;
    return errand;
}

void Search::findWay(Errand& errand) {
    if (!errand.base) return;
    const std::shared_ptr<Spot> kept = archive_.nearestKept(errand.base);
    errand.kept = kept ? kept->situation : nullptr;
    errand.lead = errand.base->movesFrom(kept ? kept->progress.moves : 0);
}

std::vector<Task> Search::beginRound() {
    // Until the first errands are back there is nowhere to go.
    while (errands_.size() < kErrandsInRound && !(rounds_ == 0 && urgent_.empty())) {
        errands_.push_back(urgent_.empty() ? plan() : std::move(urgent_.front()));
        if (!urgent_.empty()) urgent_.pop_front();
        errands_.back().luck = dice_.next();
        findWay(errands_.back());
    }
    hauls_.resize(errands_.size());
    std::vector<Task> tasks;
    for (std::size_t at = 0; at < errands_.size(); ++at) {
        if (at == scouts_.size()) scouts_.emplace_back(rules_, archive_, repertoires_);
        tasks.emplace_back([this, at] { hauls_[at] = scouts_[at].run(errands_[at]); });
    }
    return tasks;
}

void Search::endRound() {
    const std::uint64_t novelties = archive_.novelties();
    for (std::size_t at = 0; at < errands_.size(); ++at) take(errands_[at], std::move(hauls_[at]));
    errands_.clear();
    ++rounds_;
    fruitlessRounds_ = archive_.novelties() == novelties && urgent_.empty() ? fruitlessRounds_ + 1 : 0;
}

bool Search::isExhausted() const {
    return std::min(fruitlessRounds_, rounds_ - lastSowing_) >= (sites_.empty() ? 2 : kRoundsToGiveUp);
}

void Search::take(const Errand& errand, Haul haul) {
    moves_ += haul.moves;
    effort_ += haul.effort;
    if (!errand.seeds.empty()) effortOfKey_ = 1 + haul.effort / (errand.seeds.size() * (errand.sequel.size() + 3));
    if (haul.atBase) archive_.keep(errand.base, std::move(haul.atBase));
    for (const auto& [site, lesson] : haul.lessons) repertoires_[site].add(lesson);
    for (Find& find : haul.finds) {
        reached_.add(find.spot.progress.covered);
        find.spot.parent = errand.base;
        const Hash site = find.site;
        const std::shared_ptr<Spot> spot = archive_.add(std::move(find), errand.origin);
        if (site != 0 && sites_.insert(site).second && !repertoires_.contains(site))
            urgent_.push_back(errandFrom(Errand::Kind::study, spot, 0));
    }
    for (Sighting& sighting : haul.sightings) takeSighting(std::move(sighting), errand.script);
    for (Stall& stall : haul.stalls) takeStall(std::move(stall));
    for (const auto& [loop, patience] : haul.patience) {
        rules_.patience[loop] = std::max(rules_.patience[loop], patience);
        watches_[loop] = {};
    }
    unwound_.merge(haul.unwound);
    checked_.merge(haul.checked);
}

void Search::takeSighting(Sighting sighting, const golden::Script* script) {
    auto known =
        std::ranges::find_if(bugs_, [&](const Bug& bug) { return bug.sighting.fault.isSameAs(sighting.fault); });
    // Leaks come in every mixture, and must not crowd out the rest.
    if (known == bugs_.end() &&
        bugs_.size() >= (sighting.fault.kind == Fault::Kind::leak ? kMostBugs / 2 : kMostBugs))
        return;
    if (known == bugs_.end()) known = bugs_.insert(known, {{.keys = SIZE_MAX}});
    if (script != nullptr) known->scripts.push_back(script);
    if (sighting.keys < known->sighting.keys) known->sighting = std::move(sighting);
}

void Search::takeStall(Stall stall) {
    Watch& watch = watches_[stall.loop];
    const std::size_t keys = keyCount(stall.play.moves);
    if (watch.vigils == kMostVigils || keys >= watch.fewestKeys) return;
    watch = {watch.vigils + 1, keys};
    Errand vigil{.kind = Errand::Kind::vigil, .seed = stall.play.seed, .opening = std::move(stall.play.moves)};
    if (!vigil.opening.empty()) vigil.sequel = {vigil.opening.back()};
    vigil.opening.resize(vigil.opening.size() - vigil.sequel.size());
    vigil.loop = stall.loop;
    // A shorter way to the same loop takes the place of one that has yet to be watched.
    const auto waiting = std::ranges::find(urgent_, stall.loop, &Errand::loop);
    if (waiting == urgent_.end()) return urgent_.push_back(std::move(vigil));
    *waiting = std::move(vigil);
    --watch.vigils;
}

std::vector<Search::Bug> Search::bugs() const {
    std::vector<Bug> all = bugs_;
    // A leak that is mixed with others comes after the plain one.
    std::ranges::stable_sort(all, {}, [](const Bug& bug) {
        const Fault& fault = bug.sighting.fault;
        return std::tuple(fault.kind != Fault::Kind::leak, fault.identity.size(), bug.sighting.keys);
    });
    std::vector<Bug> distinct;
    for (Bug& bug : all) {
        const Fault& fault = bug.sighting.cause.value_or(bug.sighting.fault);
        if (fault.kind == Fault::Kind::leak) {
            const auto same = std::ranges::find_if(distinct, [&](const Bug& other) {
                return other.sighting.fault.kind == fault.kind && other.sighting.fault.sharesRoutineWith(fault);
            });
            if (same != distinct.end())
                same->scripts.insert(same->scripts.end(), bug.scripts.begin(), bug.scripts.end());
            const bool recurses = !fault.hasJumpedOut && std::ranges::all_of(fault.identity, [&](Hash routine) {
                return unwound_.contains(routine);
            });
            if (same != distinct.end() || (recurses && !bug.sighting.cause)) continue;
        }
        distinct.push_back(std::move(bug));
    }
    return distinct;
}

}  // namespace inkey::explore
