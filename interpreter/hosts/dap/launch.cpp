#include "interpreter/hosts/dap/launch.hpp"

#include "interpreter/driver/choices.hpp"

namespace inkey::dap {
namespace {

source::LoadOptions readLoadOptions(const Arguments& arguments) {
    return {.dialect = arguments.choice("dialect", driver::withAuto(driver::kDialectNames)),
            .escapes = arguments.choice("escapes", driver::withAuto(driver::kEscapesNames)),
            .tapeProgram = arguments.text("tapeProgram", ""),
            .model = arguments.choice("model", syntax::kModelNames)};
}

native::RunOptions readRunOptions(const Arguments& arguments, const std::filesystem::path& folder) {
    using native::Showing;
    native::RunOptions run{.file = (folder / arguments.text("program")).lexically_normal(),
                           .load = readLoadOptions(arguments),
                           .showing = arguments.flag("headless", false) ? Showing::headless : Showing::automatic,
                           .speed = arguments.choice("speed", driver::kSpeedNames),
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
