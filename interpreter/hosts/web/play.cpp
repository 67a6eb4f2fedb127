#include "interpreter/hosts/web/play.hpp"

#include "interpreter/driver/messages.hpp"
#include "interpreter/driver/user_error.hpp"
#include "interpreter/runtime/view.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tools/golden/recorded_test.hpp"

namespace inkey::web {
namespace {

void passTime(driver::Driver& driver, double time) {
    const auto until = static_cast<runtime::Ticks>(time);
    while (driver.machine().clock.now < until && !driver.machine().report)
        if (driver.advance(until) == driver::Status::wantsKey) driver.idle(until);
}

golden::Recording record(const Play& play, const source::Loaded& loaded) {
    runtime::Machine machine = startedMachine(loaded, repeatableSettings(play.seed));
    tape::MemoryTapes tapes = inMemory(play.tapes);
    golden::Recording recording;
    const auto note = [&](const driver::Input& input) { recording.input(machine, input, awaitsKey(machine)); };
    driver::Driver driver(machine, {.serveTape = driver::tapesFrom(tapes), .onInput = note});
    recording.started(machine);
    for (const TimedInput& input : play.inputs) {
        passTime(driver, input.at);
        driver.send(static_cast<driver::Input::Kind>(input.kind), input.code);
    }
    passTime(driver, play.end);
    recording.ended(machine);
    return recording;
}

}  // namespace

std::vector<NamedFile> asTest(const Play& play) {
    const source::Loaded loaded = load(play.file);
    const golden::Recording recording = record(play, loaded);
    const tape::MemoryTapes tapes = inMemory(play.tapes);
    const golden::RecordedTest test = golden::recordedTest(
        recording, {.program = play.file.name, .load = loadOptionsOf(play.file), .seed = play.seed},
        {loaded, &tapes});
    if (!test.golden) throw driver::UserError("No test can be made: a replay does not reach the same screen.");

    const std::string script = std::filesystem::path(play.file.name).replace_extension(".play").string();
    std::vector<NamedFile> files{
        {play.file.name, play.file.bytes}, {script, {test.script}}, {script + ".golden", {*test.golden}}};
    if (recording.usesTapes())
        for (const SavedTape& saved : play.tapes)
            files.push_back({tape::fileStemFor(saved.name.data) + ".tap", saved.bytes});
    return files;
}

HeadlessResult runHeadless(const ProgramFile& file, std::uint16_t seed, const std::string& keys, int mostFrames) {
    runtime::Machine machine = startedMachine(load(file), {.seed = seed, .seedIsPinned = true});
    addScriptedKeys(machine, driver::parseKeys(keys));
    tape::MemoryTapes tapes;
    driver::Driver driver(machine,
                          {.serveTape = driver::tapesFrom(tapes), .limit = mostFrames * runtime::kTicksPerFrame});
    const driver::Status status = driver.runUnattended();
    const screen::Display display = runtime::pictureOf(machine).display;
    return {{{display.begin(), display.end()}}, driver::statsLine(machine, status)};
}

}  // namespace inkey::web
