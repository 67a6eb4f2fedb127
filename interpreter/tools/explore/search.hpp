// The search, in rounds. What it finds depends on how many rounds there are, and not on who runs their tasks or
// when.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include "interpreter/tools/explore/errand.hpp"

namespace inkey::explore {

/// A few milliseconds' work, as a rule. Those of one round may run in any order, or at the same time.
using Task = std::function<void()>;

class Search {
public:
    static constexpr std::size_t kErrandsInRound = 48;

    /// It keeps the rules, and adds to their patience.
    Search(Rules& rules, std::size_t memory) : rules_(rules), archive_(memory) {}

    /// Plays it before anything else, and goes on from what it reaches. It keeps the script.
    void startFrom(const golden::Script& script, std::uint16_t seed);

    /// The tasks have to be run before endRound().
    std::vector<Task> beginRound();
    void endRound();
    /// Whether there is no use in going on.
    bool isExhausted() const;

    /// One for each bug, by the shortest way yet, with any script that already led to it.
    struct Bug {
        Sighting sighting;
        std::vector<const golden::Script*> scripts;
    };
    std::vector<Bug> bugs() const;
    const Archive& archive() const { return archive_; }
    const StepSet& reached() const { return reached_; }
    bool hasChecked(std::size_t condition) const { return checked_.contains(condition); }
    std::uint64_t rounds() const { return rounds_; }
    std::uint64_t moves() const { return moves_; }
    std::uint64_t effort() const { return effort_; }

private:
    struct Watch {
        int vigils = 0;
        std::size_t fewestKeys = SIZE_MAX;
    };

    Errand plan();
    std::optional<Errand> planSowing(const Spot& spot, const Archive::Landmark* origin);
    Errand errandFrom(Errand::Kind kind, const std::shared_ptr<Spot>& spot, std::size_t movesBack);
    void findWay(Errand& errand);
    void take(const Errand& errand, Haul haul);
    void takeSighting(Sighting sighting, const golden::Script* script);
    void takeStall(Stall stall);

    Rules& rules_;
    Archive archive_;
    Repertoires repertoires_;
    std::deque<Scout> scouts_;
    Dice dice_{1};

    std::deque<Errand> urgent_ = {Errand{.kind = Errand::Kind::study}};
    std::vector<Errand> errands_;
    std::vector<Haul> hauls_;

    std::vector<Bug> bugs_;
    std::set<Hash> unwound_;
    std::set<Hash> sites_;
    std::map<Hash, Watch> watches_;
    std::set<std::size_t> checked_;
    StepSet reached_;
    std::map<Hash, std::uint64_t> seedsSown_;  ///< For each test's sake, and under zero for none's.
    std::uint64_t lastSowing_ = 0;
    std::uint64_t effortOfKey_ = Scout::kEffort;  ///< Of late, at the start of a play.
    std::uint64_t rounds_ = 0;
    std::uint64_t fruitlessRounds_ = 0;
    std::uint64_t moves_ = 0;
    std::uint64_t effort_ = 0;
};

}  // namespace inkey::explore
