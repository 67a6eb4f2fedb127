// Running in a pipe: lines or screens of text out, and keys in as the program needs them.
#pragma once

#include <functional>
#include <string>

#include "interpreter/session/key_stream.hpp"
#include "interpreter/session/unattended.hpp"

namespace inkey::session {

class Plain final : private runtime::Observer {
public:
    using Write = std::function<void(std::string_view)>;

    Plain(runtime::Machine& machine, KeyStream& keys, Write write)
        : machine_(machine), keys_(keys), write_(std::move(write)) {}

    /// `how.observer` is not used.
    Outcome run(const Unattended& how);

private:
    bool stopBefore(runtime::Machine& machine) override;
    std::optional<Outcome> runSlice(const Unattended& how, IdleWatch& watch);
    void keep(const runtime::Outputs& outputs);
    void show();
    void writeLines();
    bool answerWait();
    void answerPoll();

    runtime::Machine& machine_;
    KeyStream& keys_;
    Write write_;

    std::uint64_t looks_ = 0;
    runtime::Ticks waited_ = 0;
    std::optional<runtime::Ticks> lookingSince_;
    bool isTypingLine_ = false;

    /// Lines are kept back a little, in case the program turns out to be one that places its text.
    std::string lines_;
    runtime::Ticks linesSince_ = 0;
    bool hasWritten_ = false;
    bool lineIsOpen_ = false;
    bool givesScreens_ = false;
    screen::Display shownDisplay_{};
    std::string shownText_;
};

}  // namespace inkey::session
