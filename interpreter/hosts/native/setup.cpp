#include "interpreter/hosts/native/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "interpreter/driver/input.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/hosts/system/streams.hpp"
#include "interpreter/runtime/run.hpp"
#include "screen/terminal/terminal.hpp"
#include "screen/window/window.hpp"

namespace inkey::native {
namespace {

screen::Font readFont(const std::filesystem::path& path) {
    screen::Font font;
    const std::string bytes = system::readFile(path);
    if (bytes.size() != font.size())
        throw system::FileError(path,
                                fmt::format("a font has {} bytes, and this has {}", font.size(), bytes.size()));
    std::ranges::copy(bytes, font.begin());
    return font;
}

}  // namespace

source::Loaded loadToRun(const RunOptions& options) {
    source::Loaded loaded = source::loadFile(options.file, options.load);
    const source::Rewritten rewritten = applyRewrite(options.rewrite, loaded);
    loaded.diagnostics.insert(loaded.diagnostics.end(), rewritten.notes.begin(), rewritten.notes.end());
    return loaded;
}

source::Loaded loadAndTell(const RunOptions& options) {
    source::Loaded loaded = loadToRun(options);
    system::writeError(format(loaded.diagnostics));
    return loaded;
}

std::unique_ptr<screen::Console> openConsole(RunOptions& options) {
    Showing& showing = options.showing;
    const Showing asked = showing;
    if (asked == Showing::plain || asked == Showing::headless) return nullptr;
    const bool toPerson = system::outputIsTerminal();

    if (asked == Showing::window || (asked == Showing::automatic && toPerson)) {
        showing = Showing::window;
        if (auto window = screen::openWindow(options.scale)) return window;
        if (asked == Showing::window)
            system::complain(std::string(screen::whyNoWindow()) + ", so there is no window");
    }
    if (asked == Showing::terminal || toPerson) {
        showing = Showing::terminal;
        if (auto terminal = screen::openTerminal()) return terminal;
        if (asked == Showing::terminal) system::complain("there is no terminal that can show the screen");
    }
    showing = Showing::plain;
    return nullptr;
}

std::uint16_t firstSeed(const RunOptions& options) {
    if (options.seed || options.showing == Showing::headless) return options.seed.value_or(0);
    return static_cast<std::uint16_t>(std::random_device()());
}

runtime::Machine powerOn(const RunOptions& options) {
    const bool attended = options.showing == Showing::window || options.showing == Showing::terminal;
    runtime::Settings settings{.seed = firstSeed(options),
                               .seedIsPinned = options.seed.has_value(),
                               .limitTo48K = options.limitTo48K,
                               .promptsAnswerThemselves = !attended};
    if (!options.rom.empty()) {
        settings.rom = system::readRom(options.rom);
        settings.font = runtime::fontOf(*settings.rom);
    }
    if (!options.font.empty()) settings.font = readFont(options.font);
    runtime::Machine machine = runtime::powerOn(settings);
    addScriptedKeys(machine, driver::parseKeys(options.keys));
    return machine;
}

system::TapePlaces tapePlacesOf(const RunOptions& options) {
    return {options.tapeFolder, options.file, options.load.tapeProgram};
}

runtime::Ticks timeLimit(const RunOptions& options) {
    const bool reachable = options.maxFrames && *options.maxFrames < runtime::kForever / runtime::kTicksPerFrame;
    return reachable ? *options.maxFrames * runtime::kTicksPerFrame : runtime::kForever;
}

}  // namespace inkey::native
