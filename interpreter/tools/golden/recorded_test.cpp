#include "interpreter/tools/golden/recorded_test.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/driver/choices.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tools/golden/golden_file.hpp"
#include "interpreter/tools/golden/script_runner.hpp"

namespace inkey::golden {
namespace {

std::string nameSetting(std::string_view setting, const std::string& name) {
    const auto isPlain = [](char code) { return code > ' ' && code <= '~' && code != '"' && code != '#'; };
    return fmt::format("{} {}\n", setting, std::ranges::all_of(name, isPlain) ? name : syntax::inQuotes(name));
}

template <typename Value, std::size_t size>
std::string choiceSetting(std::string_view setting, std::optional<Value> value,
                          const std::array<driver::Named<Value>, size>& names) {
    return value ? fmt::format("{} {}\n", setting, driver::nameOf(*value, names)) : "";
}

std::string textOf(const Script& settings) {
    std::string text = versionLine("script") + nameSetting("program", settings.program);
    text += fmt::format("seed {}\n", settings.seed);
    if (settings.load.model != syntax::Model::automatic)
        text += fmt::format("model {}\n", driver::nameOf(settings.load.model, syntax::kModelNames));
    text += choiceSetting("dialect", settings.load.dialect, driver::kDialectNames);
    text += choiceSetting("escapes", settings.load.escapes, driver::kEscapesNames);
    if (!settings.load.tapeProgram.empty()) text += nameSetting("select", settings.load.tapeProgram);
    if (!settings.limitTo48K) text += "memory unlimited\n";
    if (settings.rom) text += nameSetting("rom", *settings.rom);
    if (settings.tapes) text += nameSetting("tapes", *settings.tapes);
    return text;
}

/// No step may wait for longer than `timeout`.
std::optional<Snapshots> replay(const std::string& text, const TestSetup& setup, runtime::Ticks timeout) {
    try {
        Script script = parseScript(text);
        script.timeout = std::min(script.timeout, timeout);
        return setup.loaded.ok() ? std::optional(runScript(script, setup)) : std::nullopt;
    } catch (const LineError&) {
        return std::nullopt;
    } catch (const Interrupted&) {
        return std::nullopt;
    }
}

}  // namespace

RecordedTest recordedTest(const Recording& recording, const Script& settings, const TestSetup& setup) {
    const std::string opening = textOf(settings);
    const std::string exact = opening + recording.exactSteps();
    // A script is tried in the font that was played in, since a program may read or move the shapes of its text.
    TestSetup asPlayed = setup;
    asPlayed.font = recording.font();
    // The second is for a script's keys, which wait until the program has polled for a while.
    const runtime::Ticks timeout = recording.length() + runtime::kTicksPerSecond;
    for (const std::string& script : {opening + recording.untimedSteps(), exact}) {
        std::optional<Snapshots> replayed = replay(script, asPlayed, timeout);
        if (!replayed || !recording.isReachedBy(replayed->back())) continue;
        // Other shapes may give the program more to do.
        if (asPlayed.font != setup.font) replayed = replay(script, setup, 2 * timeout);
        if (replayed) return {script, writeGolden(*replayed)};
    }
    return {exact};
}

}  // namespace inkey::golden
