// One share of a round of the search: some milliseconds of play from one spot. It changes nothing that is shared.
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "interpreter/tools/explore/archive.hpp"
#include "interpreter/tools/explore/guesses.hpp"
#include "interpreter/tools/explore/standing.hpp"
#include "interpreter/tools/golden/script.hpp"

namespace inkey::explore {

struct Errand {
    enum class Kind {
        wander,  ///< By chance, mostly with the moves that have made a difference.
        study,   ///< Tries many answers to one question, to learn which of them do.
        revise,  ///< Changes the first move of `sequel`, which is a line, to suit what the rest compare it with.
        sow,     ///< Plays `sequel` with each of many seeds.
        vigil,   ///< Makes the one move of `sequel`, and waits to see whether its loop ends.
        follow,  ///< Plays `script`.
    };

    Kind kind = Kind::wander;
    Hash luck = 0;
    const Archive::Landmark* origin = nullptr;

    /// It starts from `base`, or if that is null from the switching on, and then makes the moves of `opening`.
    std::shared_ptr<Spot> base;
    std::uint16_t seed = 0;
    Moves opening;
    /// The way to `base`: its nearest forebear's situation, or null for the switching on, and the moves from there.
    std::shared_ptr<const Situation> kept;
    Moves lead;

    Moves sequel;
    std::vector<std::uint16_t> seeds;
    Hash loop = 0;  ///< Of a vigil.
    const golden::Script* script = nullptr;
};

struct Sighting {
    Fault fault;
    Play play;
    std::size_t keys = 0;
    /// For an error that came of a leak.
    std::optional<Fault> cause;
};

struct Stall {
    Hash loop = 0;
    Play play;
};

/// What an errand brings back.
struct Haul {
    std::shared_ptr<const Situation> atBase;  ///< If it had to be made again.
    std::vector<Find> finds;
    std::vector<std::pair<Hash, Repertoire>> lessons;  ///< By site.
    std::vector<Sighting> sightings;                   ///< The shortest way to each fault.
    std::vector<Stall> stalls;
    std::map<Hash, runtime::Ticks> patience;
    std::set<Hash> unwound;
    std::set<std::size_t> checked;
    std::uint64_t moves = 0;
    std::uint64_t effort = 0;
};

/// Each has a machine of its own, so any number can be out at once.
class Scout {
public:
    /// About how much work an errand is, in statements.
    static constexpr std::uint64_t kEffort = 80'000;
    /// No play has more keys.
    static constexpr std::uint32_t kMostKeys = 10'000;

    Scout(const Rules& rules, const Archive& archive, const Repertoires& repertoires)
        : player_(rules), archive_(archive), repertoires_(repertoires) {}

    Haul run(const Errand& errand);

private:
    /// A play as it goes on from the errand's base.
    struct Walk {
        Progress progress;
        Moves moves;
    };
    struct Bookmark {
        std::shared_ptr<const Situation> situation;
        Walk walk;
    };
    /// What a study sees of one answer and the moves after it.
    struct Trial {
        Hash path = 0;
        Hash standing = 0;
        bool goesOn = false;
        std::vector<Comparison> comparisons;
        std::vector<Feature> values;
    };
    class Habit;

    bool reachStart();
    void begin(std::uint16_t seed);
    /// Null if the move does not suit.
    const Outcome* step(Move move);
    void note(const Outcome& outcome);
    void noteFaults(const Outcome& outcome);
    void addFind(const Outcome& outcome, Hash cell, bool isFrontier);
    bool isNewCell(Hash cell) { return !archive_.hasSeen(cell) && foundHere_.try_emplace(cell).second; }
    Play playSoFar() const;
    Bookmark bookmark() { return {std::make_shared<const Situation>(player_.situation()), walk_}; }
    void goBack(const Bookmark& mark);
    bool canGoOn() const {
        return player_.question().kind != Question::Kind::none && walk_.progress.keys < kMostKeys;
    }
    bool hasSpent(std::uint64_t errands) const { return player_.effort() - effortBefore_ >= errands * kEffort; }

    void wander();
    void stroll(std::size_t length);
    void sow();
    void keepVigil();
    void follow();
    void study();
    void revise();
    /// Tries the guesses, and whatever the program compares a line with. Gives each move with what came of it.
    std::vector<std::pair<Move, Trial>> tryAnswers(const Moves& guesses, std::span<const Move> sequel);
    std::optional<Trial> tryAnswer(const Bookmark& start, const Move& move, std::span<const Move> sequel);
    Moves solutions(const Bookmark& start, const Move& typed, const Trial& trial, std::span<const Move> sequel);

    Player player_;
    const Archive& archive_;
    const Repertoires& repertoires_;
    StandingReader standings_;

    const Errand* errand_ = nullptr;
    Dice dice_{0};
    Haul haul_;
    Walk walk_;
    std::uint64_t effortBefore_ = 0;
    std::vector<Feature> features_;  ///< Of the last move.
    Hash standing_ = 0;
    bool hasDiscovered_ = false;
    bool isAtFrontier_ = false;
    /// What this errand has found that the archive lacks: features with their fewest keys, and cells.
    std::unordered_map<Hash, std::uint32_t> foundHere_;
    std::size_t plainFinds_ = 0;
};

}  // namespace inkey::explore
