#include "interpreter/hosts/native/console_session.hpp"

#include <utility>

#include "interpreter/hosts/native/console_link.hpp"
#include "interpreter/live/basic_prompt.hpp"
#include "interpreter/runtime/ending.hpp"

namespace inkey::native {
namespace {

class ConsoleSession {
public:
    ConsoleSession(Job& job, screen::Console& console)
        : job_(job),
          machine_(job.machine()),
          link_(job.driver(), console, job.options().file.filename(), job.options().speed),
          prompt_(machine_, job.textSaver()) {}

    void run() {
        greet();
        while (isRunning_ ? step() : offerPrompt()) {
            if (!job_.wasSaved()) continue;
            job_.reload();
            live_.restart();
            greet();
        }
    }

private:
    void greet() {
        isRunning_ = job_.isRunningFile();
        live_.setStatus({});
        if (isRunning_) return;
        if (job_.loaded().ok())
            runtime::showMessage(machine_, "inkey BASIC. Type a line.");
        else
            live::showPage(machine_, faultsOfFile());
        for (const screen::Key key : takeScriptedKeys(machine_)) live_.taps().push_back({key});
    }

    std::string faultsOfFile() const {
        std::string text;
        for (const source::Diagnostic& fault : job_.loaded().diagnostics) {
            if (fault.severity != source::Severity::error) continue;
            if (fault.line != 0)
                text += "Line " + std::to_string(fault.line) + " of the file:\n" + fault.sourceLine + '\n';
            text += fault.message + "\n\n";
        }
        return text;
    }

    bool step() {
        const driver::Status status = link_.step();
        if (std::exchange(programsSaved_, job_.driver().programsSaved()) != job_.driver().programsSaved())
            prompt_.noteSaved();
        if (status == driver::Status::running) return true;
        if (status == driver::Status::interrupted && staysToWarn()) return true;
        if (status != driver::Status::report) {
            job_.end(link_.wasClosed() ? driver::Status::wantsKey : status);
            return false;
        }
        // Keys left over from a game are not commands, but those pasted after RUN are.
        if (job_.isRunningFile()) live_.taps().clear();
        job_.end(status);
        live_.setStatus(machine_.report->cause);
        isRunning_ = false;
        return true;
    }

    bool offerPrompt() {
        if (live_.takeBreak()) prompt_.cancel();
        prompt_.type(live_.taps());
        isRunning_ = !machine_.report;
        if (!isRunning_) return (link_.idle() || staysToWarn()) && machine_.clock.now < job_.driver().limit();
        live_.setStatus({});
        live_.restart();
        return true;
    }

    /// The person has asked to quit, perhaps only to stop their program.
    bool staysToWarn() {
        if (!prompt_.mustWarnOfLoss() || !link_.takeBackQuit()) return false;
        if (!machine_.report) job_.driver().send(driver::Input::Kind::breakKey);
        isRunning_ = false;
        prompt_.warnOfLoss();
        return true;
    }

    Job& job_;
    runtime::Machine& machine_;
    ConsoleLink link_;
    live::LiveRun& live_ = link_.live();
    live::BasicPrompt prompt_;
    bool isRunning_ = false;
    int programsSaved_ = 0;
};

}  // namespace

void runAttended(Job& job, screen::Console& console) { ConsoleSession(job, console).run(); }

}  // namespace inkey::native
