#include "interpreter/session/setup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "interpreter/runtime/run.hpp"
#include "interpreter/session/interrupt.hpp"
#include "interpreter/system/files.hpp"
#include "screen/display/characters.hpp"

namespace inkey::session {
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

std::uint16_t firstSeed(const RunOptions& options) {
    if (options.seed || options.showing == Showing::headless) return options.seed.value_or(0);
    return static_cast<std::uint16_t>(std::random_device()());
}

}  // namespace

std::deque<screen::Key> parseKeys(std::string_view text) {
    const std::u32string characters = screen::decodeUtf8(text);
    std::deque<screen::Key> keys;
    for (std::size_t at = 0; at < characters.size(); ++at) {
        const bool isEnter = characters.compare(at, 2, U"\\n") == 0;
        const std::optional<screen::Key> key = isEnter ? screen::key::kEnter : screen::keyFor(characters[at]);
        if (!key)
            throw std::runtime_error(fmt::format("a Spectrum has no key for character {} of the keys (U+{:04X})",
                                                 at + 1, static_cast<unsigned>(characters[at])));
        keys.push_back(*key);
        if (isEnter) ++at;
    }
    return keys;
}

runtime::Machine powerOn(const RunOptions& options) {
    const bool attended = options.showing == Showing::window || options.showing == Showing::terminal;
    runtime::Settings settings{.seed = firstSeed(options),
                               .seedIsPinned = options.seed.has_value(),
                               .limitTo48K = options.limitTo48K,
                               .promptsAnswerThemselves = !attended,
                               .abandon = &interruptFlag()};
    if (!options.font.empty()) settings.font = readFont(options.font);
    runtime::Machine machine = runtime::powerOn(settings);
    machine.keyboard.script = parseKeys(options.keys);
    machine.giveUpAt = timeLimit(options);
    return machine;
}

runtime::Ticks timeLimit(const RunOptions& options) {
    const bool reachable = options.maxFrames && *options.maxFrames < runtime::kForever / runtime::kTicksPerFrame;
    return reachable ? *options.maxFrames * runtime::kTicksPerFrame : runtime::kForever;
}

}  // namespace inkey::session
