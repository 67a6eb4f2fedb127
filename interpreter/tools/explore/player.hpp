// Makes moves exactly as a script with patient keys does, and tells what each one led to.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/tools/explore/fault.hpp"
#include "interpreter/tools/explore/gauges.hpp"
#include "interpreter/tools/explore/move.hpp"
#include "interpreter/tools/golden/scripted_machine.hpp"

namespace inkey::explore {

/// A play that is waiting for its next move.
struct Situation {
    golden::Position position;
    std::shared_ptr<const Survey> survey;
    CallTracker calls;

    std::size_t bytes() const;
};

/// What every player of one search goes by.
struct Rules {
    golden::TestSetup setup;
    Situation start;  ///< Before the first statement.
    std::vector<syntax::Expression> always;
    std::optional<golden::Sought> until;
    /// How long a loop that looks at no key has been known to take and still end. It changes only between rounds.
    std::map<Hash, runtime::Ticks> patience;
};

/// Something that a play has come to. A search goes back to those that it has seldom seen.
struct Feature {
    enum class Kind : std::uint8_t {
        reached,     ///< A statement, the failing of a test, or a place where the program waits.
        distance,    ///< From a way that a test has never gone, which `family` names.
        value,       ///< Of a variable that can change what the program does.
        shownValue,  ///< Of any other.
        breadth,     ///< How many statements the whole play has run.
    };

    Kind kind = Kind::reached;
    Hash family = 0;
    std::int64_t value = 0;

    static Feature reached(Hash place) { return {Kind::reached, 0, static_cast<std::int64_t>(place)}; }
    Hash hash() const { return mix(family, value); }
};

/// What the program is waiting for.
struct Question {
    enum class Kind { none, key, poll, line };
    struct Field {
        std::string name;
        bool isNumber = false;
    };

    Kind kind = Kind::none;
    Hash site = 0;              ///< The statement, and the calls that led to it.
    std::vector<Field> fields;  ///< Of a line, between commas.
    std::size_t typedAlready = 0;
};

struct Outcome {
    enum class End {
        waiting,
        ended,    ///< With a report that is no fault.
        failed,   ///< With an error, or in a loop that never ends.
        stalled,  ///< In a loop, for longer than it is known to take.
        spoilt,   ///< No script could go on from here.
    };

    End end = End::waiting;
    std::vector<runtime::Index> statements;  ///< Of the first program, each once.
    std::vector<Feature> features;           ///< What was reached, and the distances.
    Hash path = 0;                           ///< The same for moves that reach the same things.
    std::vector<Fault> faults;
    std::vector<Hash> unwound;  ///< See CallTracker.
    std::vector<Hash> loops;    ///< Those that took long, of which the last is where it stalled.
    runtime::Ticks took = 0;
    std::vector<Comparison> comparisons;
    std::vector<std::size_t> checked;  ///< Which of Rules::always could be worked out.
};

class Player final : runtime::Observer {
public:
    /// A loop that has looked at no key for this long, and is coming no nearer to any way out, never ends.
    static constexpr runtime::Ticks kLongestWait = 4 * 3600 * runtime::kTicksPerSecond;

    struct Manner {
        /// If it is set, distances are measured to whatever it does not know.
        std::function<bool(const Feature&)> isKnown;
        bool keepsComparisons = false;
        bool seesLoopsOut = false;  ///< As far as kLongestWait.
        bool looksForFaults = true;
    };

    /// It keeps the rules.
    explicit Player(const Rules& rules);

    Manner manner;

    /// Switches on, and runs until the program is ready.
    const Outcome& begin(std::uint16_t seed);
    /// Gives null, having done nothing, if the move does not answer the question. It may add to a line the keys
    /// that rub out what is there.
    const Outcome* make(Move& move);

    Situation situation() { return {scripted_.position(), survey_, calls_}; }
    void resume(const Situation& situation);

    const Question& question() const { return question_; }
    const Survey& survey() const { return *survey_; }
    const runtime::Machine& machine() const { return machine_; }
    /// All the work that it has done, in about the time of a statement.
    std::uint64_t effort() const { return effort_; }

private:
    struct Tally {
        std::uint32_t move = 0;  ///< The last in which it was reached.
        std::uint32_t times = 0;
        bool hasGoneBothWays = false;
        std::size_t feature = 0;  ///< Where that move's distance is, if this is not zero.
    };

    bool stopBefore(runtime::Machine& machine) override;
    void followProgram();
    bool reach(std::size_t mark);
    void measureTest(runtime::Index step);
    void lookForText();

    bool suits(Move& move) const;
    template <typename Work>
    const Outcome& follow(Work work);
    bool carryOut(const Move& move);
    bool pressKeys(std::string_view keys);
    void settle();
    void seeLoopOut();
    std::vector<double> waysOut(std::uint32_t sinceMove);
    void readQuestion();
    void judge();

    const Rules& rules_;
    golden::Script script_;
    golden::TestSetup setup_;
    golden::ScriptedMachine scripted_;
    runtime::Machine& machine_ = scripted_.machine();
    std::shared_ptr<const Survey> survey_;
    std::shared_ptr<const runtime::Code> code_;  ///< That `survey_` is known to fit.
    std::shared_ptr<const Survey> lastLoaded_;
    std::shared_ptr<const Survey> tallied_;  ///< What `tallies_` and `gauges_` are for.
    CallTracker calls_;
    Gauges gauges_;
    Question question_;
    Outcome outcome_;
    std::uint64_t effort_ = 0;

    /// For each step, and then for the failing of each.
    std::vector<Tally> tallies_;
    std::uint32_t move_ = 0;
    std::uint64_t instructionsBefore_ = 0;
    /// The first statement that has run at the least depth, since this was last reset.
    std::pair<std::size_t, runtime::Index> outermost_;
    bool seesPassingText_ = false;
    bool hasShownText_ = false;
    std::size_t transcriptRead_ = 0;
};

}  // namespace inkey::explore
