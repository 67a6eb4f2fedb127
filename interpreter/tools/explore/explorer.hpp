// All of `inkey explore` but its files, threads and clock: it searches, cuts down what it finds, and writes
// scripts. docs/exploring.md describes it.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/tools/explore/cutter.hpp"
#include "interpreter/tools/explore/search.hpp"
#include "interpreter/tools/explore/write_up.hpp"

namespace inkey::explore {

struct Options {
    golden::Script settings;  ///< For every script. It has no steps.
    std::vector<std::string> always;
    std::optional<std::string> until;
    std::optional<std::uint64_t> rounds;          ///< Of the search, at most.
    std::size_t memory = std::size_t{256} << 20;  ///< For what the search keeps.
    /// Those that the program has already. Their statements need no new script, and nor do their bugs.
    std::vector<golden::Script> scripts;
};

struct Finding {
    WrittenTest test;
    std::optional<std::size_t> knownAs;  ///< The place in Options::scripts of one that does the same already.
};

struct LineRange {
    int first = 0;
    int last = 0;
};

struct Results {
    std::vector<Finding> findings;  ///< The bugs, the way to the text, and then the scripts that cover the rest.
    std::size_t statements = 0;
    std::size_t covered = 0;  ///< By the old scripts and the new.
    std::vector<LineRange> neverReached;
    std::vector<LineRange> partlyReached;
    std::vector<std::string> neverChecked;  ///< Those of Options::always that could never be worked out.
};

/// A host runs the tasks of one round, in any order or all at once, and then asks for the next.
class Explorer {
public:
    /// Tasks may use the setup's tapes at the same time. Throws UserError for a condition or a text that is no
    /// good.
    Explorer(const golden::TestSetup& setup, Options options);

    /// There are no tasks once the results are ready.
    std::vector<Task> nextRound();
    /// From the next round on, it cuts down and writes up what it has, as it does when nothing is left to try. A
    /// round that can be dropped is, and its tasks need not be run.
    void stopSearching() { isStopping_ = true; }
    /// Leaves the plays as long as they are now.
    void stopCutting() { isStopping_ = isHurried_ = true; }

    bool isSearching() const { return phase_ <= Phase::searching; }
    bool canDropRound() const { return phase_ == Phase::searching && search_.rounds() != 0; }
    const Search& search() const { return search_; }
    std::size_t statements() const { return results_.statements; }
    const Results& results() const { return results_; }

private:
    enum class Phase { beginning, replaying, searching, cutting, writing, done };

    /// One script to be.
    struct Draft {
        Play play;
        Cutter::Aim aim;
        Cutter cutter;
        std::optional<std::size_t> knownAs;
        std::optional<WrittenTest> test;
    };

    std::vector<Task> replayScripts();
    void draftBugs();
    void draftCover();
    std::vector<Task> cut();
    std::vector<Task> writeUp();
    void conclude();

    Options options_;
    Heading heading_;
    Rules rules_;
    Search search_{rules_, options_.memory};
    Phase phase_ = Phase::beginning;
    bool isStopping_ = false;
    bool isHurried_ = false;
    std::vector<Replay> replays_;  ///< Of Options::scripts.
    std::deque<Draft> drafts_;
    Results results_;
};

}  // namespace inkey::explore
