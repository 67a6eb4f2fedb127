#include "interpreter/dap/launch.hpp"

#include <fmt/core.h>

namespace inkey::dap {
namespace {

/// The first choice is the default.
template <typename Value>
Value choose(const Arguments& arguments, const std::string& name,
             const std::vector<std::pair<std::string, Value>>& choices) {
    const std::string chosen = arguments.text(name, choices.front().first);
    std::string words;
    for (const auto& [word, value] : choices) {
        if (word == chosen) return value;
        words += (words.empty() ? "" : ", ") + word;
    }
    throw debug::Mistake(fmt::format("\"{}\" must be one of {}", name, words));
}

source::LoadOptions readLoadOptions(const Arguments& arguments) {
    using syntax::Dialect;
    using syntax::Escapes;
    return {.dialect = choose<std::optional<Dialect>>(
                arguments, "dialect",
                {{"auto", std::nullopt}, {"sinclair", Dialect::sinclair}, {"microsoft", Dialect::microsoft}}),
            .escapes = choose<std::optional<Escapes>>(arguments, "escapes",
                                                      {{"auto", std::nullopt},
                                                       {"none", Escapes::none},
                                                       {"zmakebas", Escapes::zmakebas},
                                                       {"basin", Escapes::basin},
                                                       {"bas2tap", Escapes::bas2tap}}),
            .tapeProgram = arguments.text("tapeProgram", "")};
}

session::RunOptions readRunOptions(const Arguments& arguments) {
    using session::Showing;
    using session::Speed;
    const std::filesystem::path folder = std::filesystem::current_path() / arguments.text("cwd", "");
    session::RunOptions run{
        .file = (folder / arguments.text("program")).lexically_normal(),
        .load = readLoadOptions(arguments),
        .showing = arguments.flag("headless", false) ? Showing::headless : Showing::automatic,
        .speed = choose<Speed>(arguments, "speed",
                               {{"auto", Speed::automatic}, {"real", Speed::real}, {"max", Speed::max}}),
        .keys = arguments.text("keys", ""),
        .limitTo48K = arguments.flag("limitTo48K", true),
        .tapeFolder = folder / arguments.text("tapes", "")};
    if (arguments.has("seed")) run.seed = arguments.number("seed", {}, UINT16_MAX);
    if (arguments.has("maxFrames")) run.maxFrames = arguments.number("maxFrames");
    if (arguments.has("font")) run.font = folder / arguments.text("font");
    return run;
}

}  // namespace

Launch readLaunch(const Arguments& arguments) {
    const bool noDebug = arguments.flag("noDebug", false);
    return {.run = readRunOptions(arguments),
            .stopOnEntry = arguments.flag("stopOnEntry", false) && !noDebug,
            .stopAtEnd = arguments.flag("stopAtEnd", false),
            .noDebug = noDebug};
}

}  // namespace inkey::dap
