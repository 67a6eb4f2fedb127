#include "interpreter/dap/launch.hpp"

#include <fmt/format.h>
#include "interpreter/driver/choices.hpp"

namespace inkey::dap {
namespace {

/// The first choice is the default.
template <typename Choices>
auto choose(const Arguments& arguments, const std::string& name, const Choices& choices) {
    const std::string chosen = arguments.text(name, std::string(choices.front().first));
    std::string words;
    for (const auto& [word, value] : choices) {
        if (word == chosen) return value;
        words.append(words.empty() ? "" : ", ").append(word);
    }
    throw debug::UserError(fmt::format("\"{}\" must be one of {}", name, words));
}

source::LoadOptions readLoadOptions(const Arguments& arguments) {
    return {.dialect = choose(arguments, "dialect", driver::withAuto(driver::kDialectNames)),
            .escapes = choose(arguments, "escapes", driver::withAuto(driver::kEscapesNames)),
            .tapeProgram = arguments.text("tapeProgram", "")};
}

host::RunOptions readRunOptions(const Arguments& arguments, const std::filesystem::path& folder) {
    using host::Showing;
    host::RunOptions run{.file = (folder / arguments.text("program")).lexically_normal(),
                         .load = readLoadOptions(arguments),
                         .showing = arguments.flag("headless", false) ? Showing::headless : Showing::automatic,
                         .speed = choose(arguments, "speed", driver::kSpeedNames),
                         .keys = arguments.text("keys", ""),
                         .limitTo48K = arguments.flag("limitTo48K", true),
                         .tapeFolder = folder / arguments.text("tapes", "")};
    if (arguments.has("seed")) run.seed = arguments.number("seed", {}, UINT16_MAX);
    if (arguments.has("maxFrames")) run.maxFrames = arguments.number("maxFrames");
    if (arguments.has("font")) run.font = folder / arguments.text("font");
    if (arguments.has("rom")) run.rom = folder / arguments.text("rom");
    return run;
}

}  // namespace

Launch readLaunch(const Arguments& arguments) {
    const bool noDebug = arguments.flag("noDebug", false);
    const std::filesystem::path folder = std::filesystem::current_path() / arguments.text("cwd", "");
    return {.run = readRunOptions(arguments, folder),
            .folder = folder,
            .stopOnEntry = arguments.flag("stopOnEntry", false) && !noDebug,
            .stopAtEnd = arguments.flag("stopAtEnd", false),
            .noDebug = noDebug,
            .panel = arguments.flag("panel", false)};
}

}  // namespace inkey::dap
