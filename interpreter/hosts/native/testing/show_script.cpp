#include "interpreter/hosts/native/testing/show_script.hpp"

#include <fmt/format.h>

#include <chrono>

#include "interpreter/driver/describe.hpp"
#include "interpreter/driver/messages.hpp"
#include "interpreter/hosts/native/exit_status.hpp"
#include "interpreter/hosts/native/output_files.hpp"
#include "interpreter/hosts/native/setup.hpp"
#include "interpreter/hosts/native/testing/script_file.hpp"
#include "interpreter/hosts/system/interrupt.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/live/live_run.hpp"
#include "screen/window/audio_device.hpp"

namespace inkey::native {
namespace {

using RealClock = std::chrono::steady_clock;

/// Shows a play in a window or a terminal, where the person can only change its speed or leave.
class Stage {
public:
    Stage(std::unique_ptr<screen::Console> console, std::string name, driver::Speed speed)
        : console_(std::move(console)),
          name_(std::move(name)),
          spectator_(speed, std::bind_front(&Stage::hold, this)) {}

    bool wasLeft() const { return wasLeft_ || system::isInterrupted(); }
    void start(const runtime::Machine& machine) { spectator_.start(machine); }

    void follow(const runtime::Machine& machine, const runtime::Outputs& outputs) {
        machine_ = &machine;
        spectator_.follow(machine, outputs, [&] {
            if (outputs.hasSound()) speaker_->play(outputs.sound());
            if (outputs.hasSound() && spectator_.speed() == driver::Speed::max) speaker_->silence();
        });
        if (RealClock::now() - shownAt_ > live::LiveRun::kLongestWait) hold(runtime::pictureOf(machine), 0);
    }

    void linger(const runtime::Machine& machine, std::string remark) {
        machine_ = &machine;
        remark_ = std::move(remark);
        while (!wasLeft()) spectator_.linger(machine, runtime::kTicksPerSecond);
    }

private:
    void hold(const screen::Picture& picture, runtime::Ticks length) {
        const auto lasts = std::chrono::duration<double>(runtime::toSeconds(length));
        // A host that is a little behind makes it up.
        due_ = std::max(due_, RealClock::now() - live::LiveRun::kLongestWait) +
               std::chrono::duration_cast<RealClock::duration>(lasts);
        console_->setTitle(live::consoleTitle(name_, spectator_.speed(), remark_.empty() ? "playing" : remark_));
        console_->setCharacters(runtime::charactersOf(*machine_));
        console_->show(picture);
        do {
            const auto left = std::chrono::ceil<live::LiveRun::Wait>(due_ - RealClock::now());
            for (const screen::Event& event : console_->wait(wasLeft() ? left.zero() : std::max(left, left.zero())))
                take(event);
        } while ((shownAt_ = RealClock::now()) < due_ && !wasLeft());
    }

    void take(const screen::Event& event) {
        using screen::Command;
        if (event == screen::Event(Command::changeSpeed))
            spectator_.setSpeed(driver::speedAfter(spectator_.speed()));
        wasLeft_ |= event == screen::Event(Command::quit) || event == screen::Event(Command::breakKey) ||
                    (!remark_.empty() && std::holds_alternative<screen::KeyDown>(event));
    }

    std::unique_ptr<screen::Console> console_;
    std::unique_ptr<screen::Speaker> speaker_ = screen::openSpeaker();
    std::string name_;
    std::string remark_;  ///< Once the play is over.
    live::Spectator spectator_;
    const runtime::Machine* machine_ = nullptr;
    RealClock::time_point due_;
    RealClock::time_point shownAt_;
    bool wasLeft_ = false;
};

class Audience final : public golden::Witness {
public:
    Audience(const RunOptions& options, OutputFiles& files, std::optional<Stage>& stage)
        : files_(files), stage_(stage) {
        onFrame = [this, &options, limit = timeLimit(options)](const runtime::Machine& machine,
                                                               const runtime::Outputs& outputs) {
            files_.add(outputs);
            stage_ ? stage_->follow(machine, outputs) : files_.film(machine, outputs);
            if (options.showing == Showing::plain && !machine.printing.placed)
                system::writeOutput(driver::transcriptAsText(machine, outputs));
            if (machine.clock.now < limit && !system::isInterrupted() && !(stage_ && stage_->wasLeft())) return;
            noteEnd(machine);
            throw golden::Interrupted{};
        };
    }

    void noteStart(const runtime::Machine& machine) override {
        stage_ ? stage_->start(machine) : files_.startFilm(machine);
    }
    void noteEnd(const runtime::Machine& machine) override { last = machine; }

    runtime::Machine last;

private:
    OutputFiles& files_;
    std::optional<Stage>& stage_;
};

}  // namespace

int showScript(RunOptions options) {
    const std::filesystem::path script = options.file;
    if (options.tapeFolder != ".") throw std::runtime_error("a script names its own tapes, so it takes no --tapes");
    checkOutputs(options);
    ScriptFile file(options);
    OutputFiles files(options);
    std::string warnings;
    file.setup().onWarning = [&](const source::Diagnostic& warning) { warnings += format(warning); };
    file.setup().isInterrupted = nullptr;
    system::catchInterrupts();
    std::optional<Stage> stage;
    if (auto console = files.filmed(openConsole(options)))
        stage.emplace(std::move(console), script.filename().string(), options.speed);

    Audience audience(options, files, stage);
    std::optional<std::string> failure;
    try {
        failure = file.play(audience);
        if (stage)
            stage->linger(audience.last,
                          fmt::format("the script has {}: press a key", failure->empty() ? "ended" : "failed"));
    } catch (const golden::Interrupted&) {
        // What has been seen is still written.
    }
    stage.reset();

    const runtime::Machine& machine = audience.last;
    if (options.showing == Showing::headless || (options.showing == Showing::plain && machine.printing.placed))
        system::writeOutput(driver::screenAsText(machine));
    system::writeError(warnings);
    system::complain(failure.value_or(""));
    const bool written = files.write(machine);
    const driver::Status outcome = machine.report ? driver::Status::report
                                   : failure      ? driver::Status::wantsKey
                                                  : driver::Status::limit;
    if (options.stats) system::writeError(driver::statsLine(machine, outcome));
    if (!failure && system::isInterrupted()) return kExitInterrupted;
    return written && failure.value_or("").empty() ? 0 : kExitFailure;
}

}  // namespace inkey::native
