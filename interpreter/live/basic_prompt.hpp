// The BASIC prompt on the lower screen: a line editor with a history, under a listing.
#pragma once

#include <deque>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/live/commands.hpp"
#include "interpreter/live/host_keys.hpp"
#include "interpreter/live/pages.hpp"

namespace inkey::live {

class BasicPrompt {
public:
    explicit BasicPrompt(runtime::Machine& machine, PromptOptions options = {})
        : machine_(machine), workspace_(machine, options) {}

    /// For a stopped machine. Uses up taps until there are none, or one has set it running.
    void type(std::deque<Tap>& taps);
    /// The machine has been given another program from outside.
    void noteReload() { hasRun_ = true; }

    /// The person wants to leave, and the machine is stopped. The first time with unsaved lines, it only says so.
    void askToQuit();
    bool hasQuit() const { return hasQuit_; }
    /// Whether askToQuit() would do no more than that.
    bool mustWarnOfLoss();

private:
    void resume();
    void edit(const Tap& tap);
    void cancel();
    void recall(std::size_t index);
    void enter(std::deque<Tap>& taps);
    void accept(const Reply& reply);
    void fetchLine(int number);
    void setLine(std::string text);
    void draw();

    runtime::Machine& machine_;
    Workspace workspace_;
    runtime::EditLine line_;
    std::string message_;
    bool isOpen_ = false;
    bool hasRun_ = true;
    bool hasWarned_ = false;
    bool hasQuit_ = false;

    int newestLine_ = std::numeric_limits<int>::max();
    std::optional<int> lineToList_;
    Rows unshown_;  ///< What is left of a listing.
    int autoStep_ = 0;
    std::optional<syntax::Dialect> offeredDialect_;
    std::deque<Tap> restOfPaste_;  ///< It waits for a faulty line to be mended, or it would be typed into it.

    std::vector<std::string> history_;
    std::size_t recalled_ = 0;  ///< One past the history for the line that is being typed.
    std::string unfinished_;
};

}  // namespace inkey::live
