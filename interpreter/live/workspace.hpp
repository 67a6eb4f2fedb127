// The program in a stopped machine, as the prompt works on it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/live/draft.hpp"
#include "interpreter/live/unsaved_lines.hpp"
#include "interpreter/runtime/machine.hpp"

namespace inkey::live {

struct PromptOptions {
    ProgramFiles* files = nullptr;
    bool limitTo48K = true;  ///< For a program in Sinclair's dialect.
};

/// Edits are gathered in a draft, and reach the machine together at commit(), so that a long paste does not make
/// the whole program ready to run after each line.
class Workspace {
public:
    Workspace(runtime::Machine& machine, PromptOptions options)
        : machine_(machine), options_(options), unsaved_(options.files) {}

    /// With every edit in it. The draft is gone, so the machine may be changed.
    runtime::Machine& machine();
    bool hasFiles() const { return options_.files != nullptr; }
    /// Throws std::runtime_error if the host has none.
    ProgramFiles& files() const;
    const UnsavedLines& unsaved() const { return unsaved_; }

    Draft& draft();
    syntax::Dialect dialect() { return draft().program().dialect; }
    /// Throws SyntaxError.
    void store(syntax::Line line);
    void commit();

    /// An edit after which no place in the program is what it was, so a run cannot go on.
    void rewrite(const syntax::Program& program);
    /// Another program, with its own variables. It is left running if it has an autostart line.
    void load(tape::LoadedProgram loaded);
    void save(std::string_view name);
    void forgetWhereToContinue();

    /// To be called when anything but an edit may have changed or saved the program.
    void noteCommand();
    /// What the person has yet to be told.
    std::string takeNotice();

private:
    void setMemoryFor(syntax::Dialect dialect);
    void tell(const std::string& notice);

    runtime::Machine& machine_;
    PromptOptions options_;
    UnsavedLines unsaved_;
    std::optional<Draft> draft_;
    std::string notice_;
};

}  // namespace inkey::live
