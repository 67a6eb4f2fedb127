// The editor's debug console, which takes the commands of the debugger's prompt.
#pragma once

#include "interpreter/hosts/dap/debuggee.hpp"
#include "interpreter/tools/debug/prompt/prompt.hpp"

namespace inkey::dap {

class Console final : private debug::Host {
public:
    Console(Debuggee& debuggee, Client& client, Breakpoints& breakpoints)
        : debuggee_(debuggee), client_(client), breakpoints_(breakpoints), prompt_(debuggee.debugger(), *this) {}

    /// Gives what to show, or nothing if the text is an expression. Both throw std::runtime_error.
    std::optional<std::string> obey(std::string_view text);
    /// For a request that does what a command does.
    std::string answerTo(std::string_view command);

    /// Answers completions.
    Json completions(const Arguments& arguments) const;

private:
    void say(std::string_view lines) override;
    debug::Stop drive(debug::Debugger& debugger, debug::Motion motion) override;
    std::size_t width() const override { return SIZE_MAX / 2; }
    std::string screenOf(const runtime::Machine& machine) const override { return boxedScreen(machine) + '\n'; }
    std::vector<std::string> reload(debug::Debugger& /*debugger*/) override { return debuggee_.reload(); }
    void saveScreen(const std::string& file, const runtime::Machine& /*machine*/) override {
        debuggee_.saveScreen(file);
    }
    bool isEditor() const override { return true; }
    void expectStopped() override { debuggee_.whenStopped(); }
    void showStop(std::string_view /*lines*/) override { debuggee_.announce(debuggee_.debugger().lastStop()); }
    void noteChange() override { client_.invalidate(); }
    int newPointId() override { return breakpoints_.newId(); }
    std::optional<int> lineOfLabel(std::string_view name) const override { return debuggee_.lineOfLabel(name); }

    Debuggee& debuggee_;
    Client& client_;
    Breakpoints& breakpoints_;
    debug::Prompt prompt_;
    std::optional<std::string> answer_;  ///< While a command is being obeyed. A trace speaks at other times too.
};

}  // namespace inkey::dap
