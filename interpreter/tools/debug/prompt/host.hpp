// What the debugger's commands need of the world, be that a terminal or an editor's console.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/tools/debug/debugger.hpp"

namespace inkey::debug {

class Host {
public:
    virtual ~Host() = default;
    virtual void say(std::string_view lines) = 0;
    /// Sees a motion that has been begun through to its stop. An editor may leave it running.
    virtual Stop drive(Debugger& debugger, Motion motion) = 0;
    /// Where to fold a long line.
    virtual std::size_t width() const = 0;
    /// The screen as lines to say, in colour if that can be shown.
    virtual std::string screenOf(const runtime::Machine& machine) const = 0;

    /// Reads the program's file again for Debugger::reload, and gives what that gives.
    virtual std::vector<std::string> reload(Debugger& /*debugger*/) { throw UserError("there is no file to read"); }
    virtual void saveScreen(const std::string& /*file*/, const runtime::Machine& /*machine*/) {
        throw UserError("no file can be written here");
    }

    /// An editor shows the program itself, so answers leave its lines out. It also takes commands while the
    /// program runs, and has breakpoints and views of its own, which is what the rest are for.
    virtual bool isEditor() const { return false; }
    /// Throws UserError unless the program can be moved or changed now.
    virtual void expectStopped() {}
    virtual void showStop(std::string_view lines) { say(lines); }
    virtual void noteChange() {}
    virtual int newPointId() { return ++lastPointId_; }

    /// The number of the line that has this label in the program's file.
    virtual std::optional<int> lineOfLabel(std::string_view /*name*/) const { return std::nullopt; }

private:
    int lastPointId_ = 0;
};

}  // namespace inkey::debug
