#include "interpreter/convert/release.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <stdexcept>

#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/tokeniser.hpp"

namespace inkey::convert {
namespace {

// The ROM prints the name of each block that it finds. These point the screen's channel at a RET, and back.
constexpr std::string_view kStopPrinting = "POKE 23739,111";
constexpr std::string_view kResumePrinting = "IF PEEK 23739=111 THEN POKE 23739,244: GO TO {}";

std::size_t sizeOf(const tape::LoadedProgram& program) {
    return storedSize(program.program) + program.variables.size();
}

void checkRoom(const tape::LoadedProgram& program, std::string_view what, const tape::Preload& preload) {
    if (const std::optional<std::string> excess = excessOver48K(program, what)) throw std::length_error(*excess);
    preload.checkRoom(sizeOf(program), what);
}

/// Once the game's own name has gone by there is no loader left, so the game turns printing on. The line goes after
/// its last, since any line may hold code that must not move. It does nothing when the game runs on into it.
void resumePrintingAtStart(tape::LoadedProgram& game) {
    std::vector<syntax::Line>& lines = game.program.lines;
    const int number = lines.empty() ? 1 : std::ranges::max(lines, {}, &syntax::Line::number).number + 1;
    if (number >= source::kLineNumberLimit)
        throw std::length_error("the program has no free line number after its last");
    lines.push_back({number, syntax::tokenise(fmt::format(kResumePrinting, game.autostart.value_or(0)))});
    game.autostart = number;
}

void append(tape::Tape& tape, tape::Tape blocks) { std::ranges::move(blocks, std::back_inserter(tape)); }

}  // namespace

std::optional<std::string> excessOver48K(const tape::LoadedProgram& program, std::string_view what) {
    if (sizeOf(program) <= tape::kRoomIn48K) return std::nullopt;
    return fmt::format("{} takes {} bytes, and a 48K Spectrum has room for {}", what, sizeOf(program),
                       tape::kRoomIn48K);
}

std::string pokesOfChars(std::size_t chars) {
    return fmt::format("POKE {},{}: POKE {},{}", tape::kCharsAddress, chars % 256, tape::kCharsAddress + 1,
                       chars / 256);
}

tape::Tape releaseTape(tape::LoadedProgram game, const std::vector<Part>& parts) {
    tape::Preload preload = game.preload;
    for (const Part& part : parts) preload.add(part);
    std::stable_partition(preload.parts.begin(), preload.parts.end(), std::mem_fn(&Part::isScreen));
    resumePrintingAtStart(game);
    checkRoom(game, "the program", preload);

    tape::LoadedProgram loader{.name = game.name, .autostart = 10};
    const auto addLine = [&lines = loader.program.lines](std::string_view text) {
        lines.push_back({10 + static_cast<int>(lines.size()) * 10, syntax::tokenise(text)});
    };
    addLine(preload.lowestAboveBasic() ? fmt::format("CLEAR {}", preload.ramtop()) : "CLS");
    addLine(kStopPrinting);
    for (const Part& part : preload.parts) {
        if (!part.isForLoader) continue;
        addLine(part.isScreen() ? "LOAD \"\"SCREEN$" : fmt::format("LOAD \"\"CODE {}", part.address));
        append(loader.restOfTape, tape::codeTape(part.name, part.address, part.bytes));
    }
    if (preload.chars) addLine(pokesOfChars(*preload.chars));
    addLine("LOAD \"\"");
    checkRoom(loader, "the loader", preload);

    append(loader.restOfTape, source::toTape(game));
    return source::toTape(loader);
}

}  // namespace inkey::convert
