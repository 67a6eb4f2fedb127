// Runs a machine flat out until something that a script waits for has come about.
#pragma once

#include <functional>
#include <map>

#include "interpreter/driver/driver.hpp"
#include "interpreter/source/rewrite.hpp"
#include "interpreter/tape/tape_store.hpp"
#include "interpreter/tools/golden/chip_notes.hpp"
#include "interpreter/tools/golden/coverage.hpp"
#include "interpreter/tools/golden/script.hpp"
#include "interpreter/tools/golden/snapshot.hpp"

namespace inkey::golden {

/// Ctrl-C. It ends a test with no verdict.
struct Interrupted {};

using driver::Status;

/// Something that a script does to a machine. It is plain data, so that it can be done again in another place.
struct Deed {
    enum class Kind { input, keys, poll, assignment };

    Kind kind = Kind::poll;
    std::string text;  ///< An input's kind and code, some keys, or what would follow LET.
    source::NewNames names;

    void operator()(runtime::Machine& machine) const;
};

/// Follows a play, to show it or to keep its past.
class Witness {
public:
    virtual ~Witness() = default;
    /// The machine has been switched on, and its program is about to run.
    virtual void noteStart(const runtime::Machine& machine) = 0;
    /// The script is about to do this to the machine. Its deeds and the tapes are all that comes from outside.
    virtual void noteDeed(const runtime::Machine& /*machine*/, const Deed& /*deed*/) {}
    virtual void noteTapeServed(const runtime::Machine& /*machine*/) {}
    virtual void noteEnd(const runtime::Machine& /*machine*/) {}

    driver::OnFrame onFrame;
};

struct TestSetup {
    const source::Loaded& loaded;
    const tape::TapeStore* tapes = nullptr;  ///< Only read: what the program saves is kept in memory.
    StatementCounter* counter = nullptr;
    std::function<bool()> isInterrupted;  ///< Is asked between slices, if it is set.
    std::shared_ptr<const runtime::Rom> rom;
    std::function<void(const source::Diagnostic&)> onWarning;
    screen::Font font = testFont();
    source::Rewritten rewritten;  ///< How `loaded` differs from the program that the script was written for.
    Witness* witness = nullptr;
    runtime::Observer* observer = nullptr;  ///< Sees each statement that runs, and cannot stop the run.
    bool keepsEvents = true;                ///< For snapshots.
};

/// All that a play needs to go on from where it is.
struct Position {
    runtime::Machine machine;
    tape::MemoryTapes tapes{nullptr};
};

/// With no program yet.
runtime::Machine powerOn(const Script& script, const TestSetup& setup);
bool shows(const runtime::Machine& machine, const Sought& sought);

/// A wait gives Status::observer when its goal is reached, and Status::limit when its time runs out.
class ScriptedMachine {
public:
    static constexpr std::size_t kMostEvents = 100'000;
    /// Of each kind that the script does not ask to keep. One line with a checksum stands for the rest.
    static constexpr std::size_t kMostRowsUnasked = 1'000;

    /// It keeps both.
    ScriptedMachine(const Script& script, const TestSetup& setup);
    ScriptedMachine(const Script& script, const TestSetup& setup, Position position)
        : script_(script), setup_(setup), position_(std::move(position)) {}
    ScriptedMachine(const ScriptedMachine&) = delete;
    ScriptedMachine& operator=(const ScriptedMachine&) = delete;

    runtime::Machine& machine() { return machine_; }
    Position& position() { return position_; }
    /// Every change to the machine comes through here, for the witness to see.
    void perform(const Deed& deed);
    void give(driver::Input::Kind kind, const std::vector<screen::Key>& keys);
    /// Switches off and on, and starts the program.
    void restart();

    /// Until the key script has pressed the last of these keys.
    Status press(const std::vector<screen::Key>& keys);
    /// Until the program has dealt with its keys, and the key script would press another.
    Status untilReady();
    /// The same, or until the text is shown.
    Status untilReadyOrShown(const Sought& sought);
    Status untilShown(const Sought& sought);
    Status untilReport();
    /// Lets a statement that has paused in FN or VAL come to its end.
    Status untilWorkedOut();
    /// Time passes even if the program waits or has ended.
    void untilTime(runtime::Ticks time);
    /// As a headless run with no keys, for a program with no script. A program that leaves its screen alone through
    /// the last minute of its time has reached its end too.
    Status untilFinished();

    /// The sounds and rows since the last call. Throws std::length_error beyond kMostEvents.
    std::vector<std::string> takeEvents();

private:
    /// The rows that have scrolled off, or been printed, since the last snapshot.
    struct RowTally {
        std::size_t count = 0;
        std::uint64_t checksum = 0;
    };

    /// `reached` is asked before each statement, and whenever the machine stops. The usual limit is the script's
    /// timeout.
    template <typename Goal>
    Status runUntil(Goal reached, std::optional<runtime::Ticks> limit = {});
    /// Whether the program has polled since there were this many looks, and the key script would now press a key.
    bool hasBecomeReady(std::uint64_t& looks);
    driver::Driver driverUntil(runtime::Ticks limit, runtime::Observer* observer);
    void keep(const runtime::Outputs& outputs);
    void keepRows(std::string_view kind, const std::vector<runtime::Row>& rows, bool isAsked);

    const Script& script_;
    const TestSetup& setup_;
    Position position_;
    runtime::Machine& machine_ = position_.machine;
    ChipNotes chipNotes_;
    std::vector<std::string> events_;
    std::map<std::string_view, RowTally> rows_;
};

}  // namespace inkey::golden
