// The plays that are worth going on from, filed under what each has come to.
#pragma once

#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

#include "interpreter/tools/explore/player.hpp"

namespace inkey::explore {

/// Of the first program's steps.
class StepSet {
public:
    void add(runtime::Index step);
    void add(const std::vector<runtime::Index>& steps) {
        for (const runtime::Index step : steps) add(step);
    }
    void add(const StepSet& other);
    StepSet without(const StepSet& other) const;
    bool has(runtime::Index step) const {
        return step / kBits < words_.size() && (words_[step / kBits] >> step % kBits & 1) != 0;
    }
    std::size_t count() const { return countWithout({}); }
    std::size_t countWithout(const StepSet& other) const;
    std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }

private:
    static constexpr std::size_t kBits = 64;

    std::vector<std::uint64_t> words_;
};

/// How far a play has come.
struct Progress {
    std::uint16_t seed = 0;
    std::uint32_t moves = 0;
    std::uint32_t keys = 0;
    /// Names its last discovery. What it had seen before then is worth seeing again: a new floor has the old
    /// places.
    Hash era = 0;
    StepSet covered;
};

/// A play, as the moves that it adds to a shorter one.
struct Spot {
    std::shared_ptr<Spot> parent;  ///< Null if it starts at the switching on.
    Moves moves;
    Progress progress;
    Outcome::End end = Outcome::End::waiting;
    std::uint32_t tries = 0;
    std::shared_ptr<const Situation> situation;  ///< While there is room for it.
    std::uint64_t lastUsed = 0;

    /// Its moves from this one on.
    Moves movesFrom(std::size_t first) const;
    Play play() const { return {progress.seed, movesFrom(0)}; }
};

/// A spot as an errand brings it back.
struct Find {
    Spot spot;
    Hash cell = 0;            ///< The same for plays that stand alike in the same era.
    Hash site = 0;            ///< Where it waits, if it does.
    bool isFrontier = false;  ///< It is at the edge of what has been seen from the errand's landmark.
    std::vector<Feature> features;
};

class Archive {
public:
    struct Landmark {
        Feature feature;
        std::uint32_t seen = 0;
        std::uint32_t tries = 0;
        std::uint32_t fewestKeys = 0;
        std::vector<std::shared_ptr<Spot>> spots;  ///< The first has the fewest keys.
    };

    /// A find need be filed under only one in so many of the features that have been seen more often than this.
    static constexpr std::uint32_t kCommon = 100;
    static constexpr std::uint32_t kCommonOneIn = 16;

    /// Everything that it holds stays within about this many bytes.
    explicit Archive(std::size_t memory);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    // Errands may call these three at the same time.
    const Landmark* find(const Feature& feature) const;
    /// Whether an unknown feature would be kept.
    bool hasRoomFor(const Feature& feature) const;
    bool hasSeen(Hash cell) const { return cells_[cell % cells_.size()]; }

    /// Files it under its features, if it is new in any way, and gives it back. `origin` is what it was sent from.
    std::shared_ptr<Spot> add(Find find, const Landmark* origin);
    void keep(const std::shared_ptr<Spot>& spot, std::shared_ptr<const Situation> situation);
    /// The nearest of its forebears that has its situation, or null.
    std::shared_ptr<Spot> nearestKept(std::shared_ptr<Spot> spot);

    /// One of that kind to go back to: seldom seen, or near to something new. Null if there is none.
    const Landmark* chooseLandmark(Feature::Kind kind, Dice& dice);
    static std::shared_ptr<Spot> chooseSpot(const Landmark& landmark, Dice& dice);

    /// The plays that may cover the most, and end with no fault.
    std::vector<std::shared_ptr<Spot>> soundSpots() const;
    /// It goes up whenever anything new is filed.
    std::uint64_t novelties() const { return novelties_; }

private:
    struct Family {
        Feature::Kind kind = Feature::Kind::reached;
        Hash name = 0;
        std::vector<Landmark*> landmarks;  ///< In order of value.
        std::uint32_t fruitlessTries = 0;
    };

    Landmark& found(const Feature& feature);
    bool markSeen(Hash cell);
    void thinSpots();
    Landmark* chooseExtreme(Feature::Kind kind, Dice& dice);
    double weightOf(const Family& family) const;

    std::size_t memory_;
    std::size_t spotBytes_ = 0;
    std::size_t situationBytes_ = 0;
    std::unordered_map<Hash, Landmark> landmarks_;
    std::deque<Family> families_;
    std::unordered_map<Hash, Family*> familyNamed_;
    std::vector<bool> cells_;
    std::size_t cellCount_ = 0;
    struct Kept {
        std::shared_ptr<Spot> spot;
        std::uint64_t since = 0;
    };
    std::deque<Kept> kept_;
    std::uint64_t uses_ = 0;
    std::uint64_t novelties_ = 0;
    Dice dice_{0};
};

}  // namespace inkey::explore
