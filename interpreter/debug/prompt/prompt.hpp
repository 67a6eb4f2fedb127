// The debugger's commands, from a line of text to the text of the answer.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/debug/debugger.hpp"

namespace inkey::debug {

/// What the prompt needs of the world.
class Host {
public:
    virtual ~Host() = default;
    virtual void say(std::string_view lines) = 0;
    /// Sees a motion that has been begun through to its stop.
    virtual Stop drive(Debugger& debugger, Motion motion) = 0;
    /// Whether Ctrl-C has been pressed during this command.
    virtual bool isInterrupted() const = 0;
    /// Where to fold a long line.
    virtual std::size_t width() const = 0;
    /// The screen as lines to say, in colour if that can be shown.
    virtual std::string screenOf(const runtime::Machine& machine) const = 0;
};

class Prompt {
public:
    Prompt(Debugger& debugger, Host& host) : debugger_(debugger), host_(host) {}

    /// Throws UserError, and then leaves the debugger where it was.
    void obey(std::string_view line);
    /// Does the last command again, if it was a motion.
    void repeat();
    void showStop();
    bool hasQuit() const { return hasQuit_; }

    /// What could stand for `word` when `before` is the line up to it.
    std::vector<std::string> completions(std::string_view before, std::string_view word) const;

private:
    struct Command {
        std::string_view name;
        std::string_view alias;
        std::string_view arguments;
        std::string_view help;
        void (Prompt::*obey)(std::string_view) = nullptr;
        Motion motion = Motion::step;  ///< For one with no `obey`.
    };

    static std::span<const Command> commands();
    static const Command& find(std::string_view word);
    const runtime::Machine& machine() const { return debugger_.machine(); }

    // commands.cpp
    void help(std::string_view arguments);

    // prompt.cpp
    void move(Motion motion, std::string_view arguments);
    void restart(std::string_view arguments);
    void quit(std::string_view arguments);
    void set(std::string_view arguments);
    void keys(std::string_view arguments);
    void trace(std::string_view arguments);
    void change(const std::function<void()>& edit);

    // breakpoint_commands.cpp
    void addBreak(std::string_view arguments);
    void addLog(std::string_view arguments);
    void addWatch(std::string_view arguments);
    void listPoints(std::string_view arguments);
    void deletePoints(std::string_view arguments);
    void add(Breakpoint point);

    // show_commands.cpp
    void print(std::string_view arguments);
    void vars(std::string_view arguments);
    void sys(std::string_view arguments);
    void backtrace(std::string_view arguments);
    void data(std::string_view arguments);
    void list(std::string_view arguments);
    void screen(std::string_view arguments);
    void who(std::string_view arguments);
    void history(std::string_view arguments);
    void info(std::string_view arguments);

    Debugger& debugger_;
    Host& host_;
    std::vector<Breakpoint> breakpoints_;
    std::vector<Watchpoint> watchpoints_;
    int lastId_ = 0;
    std::string lastMotion_;
    bool hasQuit_ = false;
};

}  // namespace inkey::debug
