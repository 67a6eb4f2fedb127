// Running in a pipe: lines or screens of text out, and keys in as the program needs them.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "interpreter/driver/driver.hpp"
#include "interpreter/driver/screen_watch.hpp"

namespace inkey::driver {

/// Keys that arrive when they will, as from a pipe.
class KeySource {
public:
    virtual ~KeySource() = default;
    /// Whether next() would answer without waiting.
    virtual bool isReady() = 0;
    /// Nothing means that there will be no more.
    virtual std::optional<screen::Key> next() = 0;
    virtual void putBack(const std::deque<screen::Key>& keys) = 0;
};

class PlainRun {
public:
    using Write = std::function<void(std::string_view)>;

    /// One PlainRun may serve several commands in turn.
    PlainRun(Driver& driver, KeySource& keys, Write write)
        : driver_(driver), machine_(driver.machine()), keys_(keys), write_(std::move(write)) {}

    /// Runs a slice, unless it is blocked.
    Status advance();
    /// Whether advance() can do nothing until the keys are ready.
    bool isBlocked() { return need_ != Need::nothing && !keys_.isReady(); }
    /// Writes what has been kept back, once the run has stopped.
    void finish();

private:
    enum class Need { nothing, keyForWait, keyForPoll };

    Status runSlice();
    void keep(const runtime::Outputs& outputs);
    void show();
    void writeLines();
    void noticePoll();
    bool takeKey();

    Driver& driver_;
    runtime::Machine& machine_;
    KeySource& keys_;
    Write write_;

    std::uint64_t looks_ = 0;
    runtime::Ticks waited_ = 0;
    Need need_ = Need::nothing;
    bool isTypingLine_ = false;

    /// Lines are kept back a little, in case the program turns out to be one that places its text.
    std::string lines_;
    runtime::Ticks linesSince_ = 0;
    bool hasWritten_ = false;
    bool lineIsOpen_ = false;
    bool givesScreens_ = false;
    ScreenWatch screen_;
    std::string shownText_;
};

}  // namespace inkey::driver
