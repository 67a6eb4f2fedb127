// What a session needs of the world, be that a terminal, an editor or a page.
#pragma once

#include <string>
#include <string_view>

#include "interpreter/driver/describe.hpp"
#include "interpreter/source/load.hpp"
#include "interpreter/tools/debug/debugger.hpp"

namespace inkey::debug {

class Host {
public:
    virtual ~Host() = default;
    virtual void say(std::string_view lines) = 0;
    /// One of the program's warnings.
    virtual void warn(std::string_view lines) { say(lines); }
    /// Sees a motion that has been begun through to its stop. A host with a loop of its own may leave it running.
    virtual void drive(Debugger& debugger) { debugger.complete(); }
    /// Where to fold a long line.
    virtual std::size_t width() const { return SIZE_MAX / 2; }
    /// The screen as lines to say, in colour if that can be shown.
    virtual std::string screenOf(const runtime::Machine& machine) const { return driver::screenAsText(machine); }

    /// The program's file as it is now. It throws if that has errors.
    virtual source::Loaded load() { throw UserError("there is no file to read"); }
    virtual void saveScreen(const std::string& /*file*/, const runtime::Machine& /*machine*/) {
        throw UserError("no file can be written here");
    }

    /// An editor shows the program itself, so answers leave its lines out. It also takes commands while the
    /// program runs, and has breakpoints and views of its own, which is what the rest are for.
    virtual bool isEditor() const { return false; }
    /// Stops the program, or throws UserError, if it cannot be moved or changed as it is.
    virtual void expectStopped() {}
    virtual void showStop(std::string_view lines) { say(lines); }
    virtual void noteChange() {}
    virtual void noteReload() {}
    virtual int newBreakpointId() { return ++lastBreakpointId_; }

private:
    int lastBreakpointId_ = 0;
};

}  // namespace inkey::debug
