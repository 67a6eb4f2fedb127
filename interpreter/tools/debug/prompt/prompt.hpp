// The debugger's commands, from a line of text to the text of the answer.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/debug/prompt/host.hpp"

namespace inkey::debug {

class Prompt {
public:
    static constexpr std::string_view kWordBreaks = " ,:;()+*/=<>{";

    Prompt(Debugger& debugger, Host& host) : debugger_(debugger), host_(host) {}

    /// A command, which may have a colon in front, or else an expression to print.
    /// Throws UserError, and then leaves the debugger where it was.
    void obey(std::string_view line);
    /// Does the last command again, if it was a motion.
    void repeat();
    void showStop();
    bool hasQuit() const { return hasQuit_; }

    /// Whether a line starts with a command's name, or a short form of it.
    static bool isCommand(std::string_view line);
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
    /// Those that a word could stand for.
    static std::vector<const Command*> meaningsOf(std::string_view word);
    static const Command& find(std::string_view word);
    const runtime::Machine& machine() const { return debugger_.machine(); }

    // commands.cpp
    void help(std::string_view arguments);

    // prompt.cpp
    /// LINE or LINE:STATEMENT, where the line may be a @label.
    runtime::Place placeNamed(std::string_view word) const;
    void move(Motion motion, std::string_view arguments);
    void restart(std::string_view arguments);
    void quit(std::string_view arguments);
    void set(std::string_view arguments);
    void let(std::string_view arguments);
    void poke(std::string_view arguments);
    void jump(std::string_view arguments);
    void reload(std::string_view arguments);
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
    decltype(Breakpoint::where) readWhere(std::string_view word) const;

    // show_commands.cpp
    void print(std::string_view arguments);
    void vars(std::string_view arguments);
    void sys(std::string_view arguments);
    void backtrace(std::string_view arguments);
    void data(std::string_view arguments);
    void list(std::string_view arguments);
    void screen(std::string_view arguments);
    void screenshot(std::string_view arguments);
    void who(std::string_view arguments);
    void history(std::string_view arguments);
    void info(std::string_view arguments);

    // code_commands.cpp
    void showRegisters(std::string_view arguments);
    void showCode(std::string_view arguments);
    void showMemory(std::string_view arguments);

    Debugger& debugger_;
    Host& host_;
    std::string lastMotion_;
    bool hasQuit_ = false;
};

}  // namespace inkey::debug
