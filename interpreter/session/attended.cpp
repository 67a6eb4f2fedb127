#include "interpreter/session/attended.hpp"

#include "interpreter/runtime/ending.hpp"
#include "interpreter/session/prompt.hpp"
#include "interpreter/session/setup.hpp"

namespace inkey::session {
namespace {

class ConsoleSession {
public:
    ConsoleSession(Job& job, screen::Console& console)
        : job_(job), machine_(job.machine()), live_(machine_, console, liveOptionsFor(job)), prompt_(machine_) {}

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
            showPage(machine_, faultsOfFile());
        for (const screen::Key key : std::exchange(machine_.keyboard.script, {})) live_.taps().push_back({key});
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
        const LiveStop stop = live_.step();
        if (stop == LiveStop::running) return true;
        if (stop != LiveStop::report) {
            job_.end(stop == LiveStop::limit ? Outcome::limit
                     : live_.wasClosed()     ? Outcome::waiting
                                             : Outcome::interrupted);
            return false;
        }
        // Keys left over from a game are not commands, but those pasted after RUN are.
        if (job_.isRunningFile()) live_.taps().clear();
        job_.end(outcomeOfReport(machine_));
        live_.setStatus(machine_.report->cause);
        isRunning_ = false;
        return true;
    }

    bool offerPrompt() {
        if (live_.takeBreak()) prompt_.cancel();
        prompt_.type(live_.taps());
        isRunning_ = !machine_.report;
        if (!isRunning_) return live_.idle() && machine_.clock.now < timeLimit(job_.options());
        live_.setStatus({});
        live_.restart();
        return true;
    }

    Job& job_;
    runtime::Machine& machine_;
    Live live_;
    Prompt prompt_;
    bool isRunning_ = false;
};

}  // namespace

LiveOptions liveOptionsFor(Job& job) {
    return {.tapes = job.tapes(),
            .name = job.options().file.filename(),
            .speed = job.options().speed,
            .limit = timeLimit(job.options()),
            .onOutputs = [&job](const runtime::Outputs& outputs) { job.take(outputs); },
            .onInput = [&job](const runtime::Machine&, const Input& input) { job.tell(input); }};
}

void runAttended(Job& job, screen::Console& console) { ConsoleSession(job, console).run(); }

}  // namespace inkey::session
