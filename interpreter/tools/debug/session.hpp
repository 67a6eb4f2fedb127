// The debugger's one front, under the prompt, the Debug Adapter Protocol and the playground: a program's file, its
// run, and the commands. Whatever takes a user's text throws UserError, and then leaves the run where it was.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/debug/host.hpp"
#include "interpreter/tools/debug/source_file.hpp"

namespace inkey::debug {

struct StackFrame {
    std::string name;  ///< "main", the GO SUB that led here, or the instruction.
    runtime::Index step = 0;
    std::optional<runtime::Address> instruction;  ///< For machine code, which that step is running.
};

class Session {
public:
    /// Starts the program in a machine that has been switched on. Warnings and logged messages go to the host.
    Session(source::Loaded loaded, runtime::Machine machine, tape::TapeStore& tapes, Host& host,
            Options options = {});

    Host& host() const { return host_; }
    Debugger& debugger() { return debugger_; }
    const Debugger& debugger() const { return debugger_; }
    const runtime::Machine& machine() const { return debugger_.machine(); }
    const runtime::Code& code() const { return *machine().code; }
    const SourceFile& file() const { return file_; }
    /// As SourceFile::nameOf, or "the instruction at 32768 (from 850:2)".
    std::string nameOf(runtime::Place place, std::optional<runtime::Address> instruction = {}) const;

    /// A command, which may have a colon in front, or else an expression to print.
    void obey(std::string_view line);
    /// The same, but it gives what it would have said.
    std::string answerTo(std::string_view line);
    /// Does the last command again, if it was a motion.
    void repeat() { obey(std::string(lastMotion_)); }
    void quit() { hasQuit_ = true; }
    bool hasQuit() const { return hasQuit_; }

    void say(std::string_view lines);
    void showStop();

    /// These are as Debugger's, and tell the host.
    void set(std::string_view target, std::string_view expression);
    void jump(runtime::Place place);
    void reload();
    /// For any other edit that drops the future.
    void change(const std::function<void()>& edit);

    /// Innermost first: any machine code, the current statement, and each GO SUB that is waiting. At most `count`
    /// from `first`.
    std::vector<StackFrame> stack(std::size_t first, std::size_t count) const;
    std::size_t stackDepth() const;

private:
    Options withHost(Options options);

    Host& host_;
    Debugger debugger_;
    SourceFile file_;
    std::optional<std::string> answer_;  ///< While answerTo() is at work. A trace speaks at other times too.
    std::string lastMotion_;
    bool hasQuit_ = false;
};

}  // namespace inkey::debug
