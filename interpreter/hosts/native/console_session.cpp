#include "interpreter/hosts/native/console_session.hpp"

#include <fmt/format.h>

#include <memory>

#include "interpreter/hosts/native/console_link.hpp"
#include "interpreter/live/basic_prompt.hpp"
#include "interpreter/runtime/executive/ending.hpp"

namespace inkey::native {
namespace {

class ConsoleSession {
public:
    ConsoleSession(Job& job, PromptFiles& files, screen::Console& console)
        : job_(job),
          files_(files),
          machine_(job.machine()),
          link_(job.driver(), console, job.options()),
          prompt_(machine_, files.promptOptions()) {}

    void run() {
        greet();
        while (isRunning_ ? step() : offerPrompt()) {
            if (!job_.wasSaved()) continue;
            job_.reload();
            live_.restart();
            prompt_.noteReload();
            greet();
        }
    }

private:
    void greet() {
        isRunning_ = job_.isRunningFile();
        live_.setStatus({});
        if (isRunning_) return;
        if (const std::string name = files_.newestRecovery(); !name.empty())
            live::showPage(machine_,
                           live::wrappedRows(fmt::format("For lines that were not saved:\nLOAD \"{}\"", name)));
        if (job_.loaded().ok())
            runtime::showMessage(machine_, "inkey BASIC. Type a line or HELP");
        else
            live::showPage(machine_, live::wrappedRows(faultsOfFile()));
        for (const screen::Key key : takeScriptedKeys(machine_)) live_.taps().push_back({key});
    }

    std::string faultsOfFile() const {
        std::string text;
        for (const source::Diagnostic& fault : job_.loaded().diagnostics) {
            if (fault.severity != source::Severity::error) continue;
            if (fault.line != 0)
                text += fmt::format("Line {} of {}:\n{}\n", fault.line,
                                    fault.file == job_.loaded().source.file() ? "the file" : fault.file,
                                    fault.sourceLine);
            text += fault.message + "\n\n";
        }
        return text;
    }

    bool step() {
        const driver::Status status = link_.step();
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
        reportedCode_ = machine_.code;
        isRunning_ = false;
        return true;
    }

    bool offerPrompt() {
        prompt_.type(live_.taps());
        if (machine_.code != reportedCode_) live_.setStatus({});
        isRunning_ = !machine_.report;
        if (isRunning_) {
            live_.restart();
            return true;
        }
        // This comes after the typing, so that no line is lost for having come just before the request.
        if (prompt_.hasQuit() || (link_.hasQuit() && !staysToWarn())) return false;
        link_.idle();
        return machine_.clock.now < job_.driver().limit();
    }

    /// The person has asked to quit, perhaps only to stop their program.
    bool staysToWarn() {
        if (!prompt_.mustWarnOfLoss() || !link_.takeBackQuit()) return false;
        if (!machine_.report) job_.driver().send(driver::Input::Kind::breakKey);
        isRunning_ = false;
        prompt_.askToQuit();
        return true;
    }

    Job& job_;
    PromptFiles& files_;
    runtime::Machine& machine_;
    ConsoleLink link_;
    live::LiveRun& live_ = link_.live();
    live::BasicPrompt prompt_;
    bool isRunning_ = false;
    std::shared_ptr<const runtime::Code> reportedCode_;  ///< The program that the status speaks of.
};

}  // namespace

void runAttended(Job& job, PromptFiles& files, screen::Console& console) {
    ConsoleSession(job, files, console).run();
}

}  // namespace inkey::native
