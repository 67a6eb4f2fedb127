// The BASIC prompt on the lower screen: a line editor with a history, under a listing.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/live/host_keys.hpp"
#include "interpreter/live/typed_line.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

class BasicPrompt {
public:
    explicit BasicPrompt(runtime::Machine& machine, SaveText saveText = {})
        : machine_(machine), entry_(machine, std::move(saveText)) {}

    /// Uses up taps until there are none, or one has set the stopped machine running.
    void type(std::deque<Tap>& taps);
    /// Forgets the line that is being typed.
    void cancel();

    /// Whether the program has lines that were typed here and not saved, and the person has yet to be told.
    bool mustWarnOfLoss() const;
    /// The machine must be stopped.
    void warnOfLoss();
    void noteSaved() { unsaved_.clear(); }

private:
    void edit(const Tap& tap);
    void recall(std::size_t index);
    bool enter();
    bool fetchLine();
    void setLine(std::string text);
    void draw();

    runtime::Machine& machine_;
    LineEntry entry_;
    runtime::EditLine line_;
    std::string message_;
    std::optional<int> lineToList_;
    bool isOpen_ = false;
    std::set<int> unsaved_;
    bool hasWarned_ = false;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;  ///< One past the history for the line that is being typed.
    std::string unfinished_;
};

/// Clears the screen and shows as much of some UTF-8 text as fits.
void showPage(runtime::Machine& machine, std::string_view text);

}  // namespace inkey::live
