#include "interpreter/tools/explore/archive.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace inkey::explore {
namespace {

using Kind = Feature::Kind;

constexpr std::size_t kSpotsInLandmark = 12;
/// One that is being worked on needs room for the edge of what has been seen from it.
constexpr std::size_t kSpotsInTriedLandmark = 64;
constexpr std::size_t kMostValues = 1000;
constexpr std::size_t kMostShownValues = 300;

// The shares of the memory, of which the situations have the rest.
constexpr std::size_t kSpotShare = 4;
constexpr std::size_t kCellShare = 64;
constexpr std::size_t kLandmarkShare = 8;
constexpr std::size_t kLandmarkBytes = 512;

std::size_t bytesOf(const Spot& spot) {
    constexpr std::size_t kAllocations = 96;
    return sizeof spot + kAllocations + spot.moves.capacity() * sizeof(Move) + spot.progress.covered.bytes();
}

double rarityOf(const Archive::Landmark& landmark) {
    const double visits = 1 + landmark.tries + landmark.seen / 4.0;
    return 1 / (visits * std::sqrt(visits));
}

}  // namespace

void StepSet::add(runtime::Index step) {
    words_.resize(std::max(words_.size(), step / kBits + 1));
    words_[step / kBits] |= std::uint64_t{1} << step % kBits;
}

void StepSet::add(const StepSet& other) {
    words_.resize(std::max(words_.size(), other.words_.size()));
    for (std::size_t at = 0; at < other.words_.size(); ++at) words_[at] |= other.words_[at];
}

StepSet StepSet::without(const StepSet& other) const {
    StepSet rest = *this;
    for (std::size_t at = 0; at < std::min(words_.size(), other.words_.size()); ++at)
        rest.words_[at] &= ~other.words_[at];
    return rest;
}

std::size_t StepSet::countWithout(const StepSet& other) const {
    std::size_t count = 0;
    for (std::size_t at = 0; at < words_.size(); ++at)
        count += std::popcount(words_[at] & ~(at < other.words_.size() ? other.words_[at] : 0));
    return count;
}

Moves Spot::movesFrom(std::size_t first) const {
    Moves all(progress.moves - first);
    for (const Spot* spot = this; spot != nullptr && spot->progress.moves > first; spot = spot->parent.get()) {
        const std::size_t count = std::min(spot->moves.size(), spot->progress.moves - first);
        std::copy(spot->moves.end() - static_cast<std::ptrdiff_t>(count), spot->moves.end(),
                  all.data() + spot->progress.moves - first - count);
    }
    return all;
}

Archive::Archive(std::size_t memory) : memory_(memory), cells_(memory / kCellShare * 8) {}

const Archive::Landmark* Archive::find(const Feature& feature) const {
    const auto known = landmarks_.find(feature.hash());
    return known == landmarks_.end() ? nullptr : &known->second;
}

bool Archive::hasRoomFor(const Feature& feature) const {
    if (feature.kind == Kind::reached) return true;
    if (landmarks_.size() * kLandmarkBytes > memory_ / kLandmarkShare) return false;
    const auto family = familyNamed_.find(feature.family);
    if (family == familyNamed_.end()) return true;
    const std::vector<Landmark*>& known = family->second->landmarks;
    if (feature.kind == Kind::breadth) return feature.value > known.back()->feature.value;
    if (feature.kind == Kind::distance) return feature.value < known.front()->feature.value;
    return known.size() < (feature.kind == Kind::value ? kMostValues : kMostShownValues);
}

Archive::Landmark& Archive::found(const Feature& feature) {
    Landmark& landmark = landmarks_[feature.hash()] = {.feature = feature, .fewestKeys = UINT32_MAX};
    Family*& family = familyNamed_[feature.family];
    if (family == nullptr) family = &families_.emplace_back(Family{feature.kind, feature.family});
    std::vector<Landmark*>& known = family->landmarks;
    const auto valueOf = [](const Landmark* each) { return each->feature.value; };
    known.insert(std::ranges::lower_bound(known, feature.value, {}, valueOf), &landmark);
    family->fruitlessTries = 0;
    return landmark;
}

bool Archive::markSeen(Hash cell) {
    if (hasSeen(cell)) return false;
    // In a fuller table, too many new cells would pass for old ones.
    if (++cellCount_ > cells_.size() / 8) {
        cells_.assign(cells_.size(), false);
        cellCount_ = 0;
    }
    cells_[cell % cells_.size()] = true;
    return true;
}

std::shared_ptr<Spot> Archive::add(Find find, const Landmark* origin) {
    find.spot.moves.shrink_to_fit();
    const std::size_t bytes = bytesOf(find.spot);
    spotBytes_ += bytes;
    std::shared_ptr<Spot> spot(new Spot(std::move(find.spot)), [this, bytes](const Spot* gone) {
        spotBytes_ -= bytes;
        delete gone;
    });
    const bool isNewCell = spot->end == Outcome::End::waiting && markSeen(find.cell);
    novelties_ += isNewCell ? 1 : 0;
    for (const Feature& feature : find.features) {
        const auto known = landmarks_.find(feature.hash());
        if (known == landmarks_.end() && !hasRoomFor(feature)) continue;
        novelties_ += known == landmarks_.end() ? 1 : 0;
        Landmark& landmark = known == landmarks_.end() ? found(feature) : known->second;
        std::vector<std::shared_ptr<Spot>>& spots = landmark.spots;
        landmark.seen += landmark.seen < kCommon || &landmark == origin ? 1 : kCommonOneIn;
        if (spot->progress.keys < landmark.fewestKeys) {
            landmark.fewestKeys = spot->progress.keys;
            spots.insert(spots.begin(), spot);
            if (spots.size() > kSpotsInLandmark) spots.erase(spots.begin() + 1);
        } else if (spots.size() < (&landmark == origin && isNewCell && find.isFrontier ? kSpotsInTriedLandmark
                                                                                       : kSpotsInLandmark)) {
            spots.push_back(spot);
        } else if (&landmark == origin ? (isNewCell && find.isFrontier) || dice_.oneIn(4)
                                       : isNewCell && dice_.oneIn(1 + landmark.seen / 128)) {
            const std::size_t one = 1 + dice_.below(spots.size() - 1);
            const std::size_t other = 1 + dice_.below(spots.size() - 1);
            spots[spots[one]->tries >= spots[other]->tries ? one : other] = spot;
        }
    }
    if (spotBytes_ > memory_ / kSpotShare) thinSpots();
    return spot;
}

/// Keeps the fewest that will do: at the worst, one for each landmark.
void Archive::thinSpots() {
    for (std::size_t most = kSpotsInLandmark; most > 0 && spotBytes_ > memory_ / kSpotShare / 2; most /= 2)
        for (auto& [hash, landmark] : landmarks_) landmark.spots.resize(std::min(landmark.spots.size(), most));
}

void Archive::keep(const std::shared_ptr<Spot>& spot, std::shared_ptr<const Situation> situation) {
    if (spot->situation) return;
    situationBytes_ += situation->bytes();
    spot->situation = std::move(situation);
    kept_.push_back({spot, spot->lastUsed = ++uses_});
    const std::size_t room = memory_ - memory_ / kSpotShare - memory_ / kCellShare - memory_ / kLandmarkShare;
    // One that has been used since it joined the queue goes round again.
    for (; situationBytes_ > room; kept_.pop_front()) {
        Spot& oldest = *kept_.front().spot;
        if (oldest.lastUsed != kept_.front().since)
            kept_.push_back({kept_.front().spot, oldest.lastUsed});
        else
            situationBytes_ -= std::exchange(oldest.situation, nullptr)->bytes();
    }
}

std::shared_ptr<Spot> Archive::nearestKept(std::shared_ptr<Spot> spot) {
    while (spot && !spot->situation) spot = spot->parent;
    if (spot) spot->lastUsed = ++uses_;
    return spot;
}

double Archive::weightOf(const Family& family) const {
    const bool isDone = family.kind == Kind::distance && landmarks_.contains(family.name);
    return isDone ? 0 : 1 / std::sqrt(4.0 + family.fruitlessTries);
}

/// A variable that has had few values, and its highest or lowest seldom, is likely to be how far the game has come.
Archive::Landmark* Archive::chooseExtreme(Kind kind, Dice& dice) {
    const auto endOf = [&](std::size_t at) {
        return at % 2 == 0 ? families_[at / 2].landmarks.front() : families_[at / 2].landmarks.back();
    };
    const std::size_t chosen = dice.weighted(2 * families_.size(), [&](std::size_t at) {
        const auto values = static_cast<double>(families_[at / 2].landmarks.size());
        return families_[at / 2].kind != kind || values < 2 ? 0 : 1 / (values * std::sqrt(20.0 + endOf(at)->seen));
    });
    if (chosen == 2 * families_.size()) return nullptr;
    ++endOf(chosen)->tries;
    return endOf(chosen);
}

const Archive::Landmark* Archive::chooseLandmark(Kind kind, Dice& dice) {
    if (kind == Kind::value && !dice.oneIn(3)) return chooseExtreme(kind, dice);
    const std::size_t chosen = dice.weighted(
        families_.size(), [&](std::size_t at) { return families_[at].kind == kind ? weightOf(families_[at]) : 0; });
    if (chosen == families_.size()) return nullptr;
    Family& family = families_[chosen];
    ++family.fruitlessTries;
    const std::vector<Landmark*>& known = family.landmarks;
    // Mostly the very end, but that may be a dead one.
    std::size_t fromEnd = 0;
    while (fromEnd + 1 < known.size() && dice.oneIn(3)) ++fromEnd;
    const bool isValue = kind == Kind::value || kind == Kind::shownValue;
    const bool takesRarest = kind == Kind::reached || (isValue && dice.oneIn(2));
    const bool takesHighest = kind == Kind::breadth || (isValue && !dice.oneIn(3));
    const std::size_t at =
        takesRarest    ? dice.weighted(known.size(), [&](std::size_t each) { return rarityOf(*known[each]); })
        : takesHighest ? known.size() - 1 - fromEnd
                       : fromEnd;
    Landmark* landmark = known[std::min(at, known.size() - 1)];
    ++landmark->tries;
    return landmark;
}

std::shared_ptr<Spot> Archive::chooseSpot(const Landmark& landmark, Dice& dice) {
    const std::vector<std::shared_ptr<Spot>>& spots = landmark.spots;
    const std::size_t at = dice.weighted(spots.size(), [&](std::size_t each) {
        const double tries = 1 + spots[each]->tries;
        return (spots[each]->end == Outcome::End::waiting ? 4 : 1) * (each == 0 ? 4 : 1) / (tries * tries);
    });
    const std::shared_ptr<Spot>& spot = spots[std::min(at, spots.size() - 1)];
    ++spot->tries;
    return spot;
}

std::vector<std::shared_ptr<Spot>> Archive::soundSpots() const {
    std::vector<std::shared_ptr<Spot>> sound;
    for (const Family& family : families_) {
        if (family.kind != Kind::reached && family.kind != Kind::breadth) continue;
        for (const Landmark* landmark : family.landmarks)
            for (const std::shared_ptr<Spot>& spot : landmark->spots)
                if (spot->end <= Outcome::End::ended) sound.push_back(spot);
    }
    return sound;
}

}  // namespace inkey::explore
