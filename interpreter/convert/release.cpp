#include "interpreter/convert/release.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "interpreter/convert/screen_file.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "screen/display/layout.hpp"

namespace inkey::convert {
namespace {

constexpr std::size_t kSystemVariables = 23552;
constexpr std::size_t kProgramAddress = 23755;
/// What the ROM needs above a program to load it and start it.
constexpr std::size_t kWorkingRoom = 112;

// The ROM prints the name of each block that it finds. These point the screen's channel at a RET, and back.
constexpr std::string_view kStopPrinting = "POKE 23739,111";
constexpr std::string_view kResumePrinting = "IF PEEK 23739=111 THEN POKE 23739,244: GO TO {}";

std::size_t endOf(const Part& part) { return part.address + part.bytes.size(); }

std::string describePart(const Part& part) {
    return fmt::format("{} ({} bytes, {} to {})", part.file, part.bytes.size(), part.address, endOf(part) - 1);
}

void checkPlace(const Part& part) {
    if (part.address < kScreenAddress)
        throw std::length_error(
            fmt::format("{} is in the ROM: memory starts at {}", describePart(part), kScreenAddress));
    if (endOf(part) > kMemorySize)
        throw std::length_error(
            fmt::format("{} goes {} bytes past the end of memory", describePart(part), endOf(part) - kMemorySize));
    if (part.address < kProgramAddress && endOf(part) > kSystemVariables)
        throw std::length_error(
            fmt::format("{} overlaps the system variables, which start at {}, and the program after them",
                        describePart(part), kSystemVariables));
}

void checkPlaces(const std::vector<Part>& parts) {
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        checkPlace(*part);
        for (auto other = parts.begin(); other != part; ++other)
            if (part->address < endOf(*other) && other->address < endOf(*part))
                throw std::length_error(fmt::format("{} overlaps {}", describePart(*part), describePart(*other)));
    }
}

/// The part that BASIC has to stay below, if any.
const Part* lowestAboveBasic(const std::vector<Part>& parts) {
    const Part* lowest = nullptr;
    for (const Part& part : parts)
        if (part.address >= kProgramAddress && part.address <= (lowest ? lowest->address : kUsualRamtop))
            lowest = &part;
    return lowest;
}

std::size_t sizeOf(const tape::LoadedProgram& program) {
    return storedSize(program.program) + program.variables.size();
}

void checkRoom(const tape::LoadedProgram& program, std::string_view what, const Part* lowest) {
    if (const std::optional<std::string> excess = excessOver48K(program, what)) throw std::length_error(*excess);
    const std::size_t size = sizeOf(program);
    const std::size_t end = kProgramAddress + size + kWorkingRoom;
    if (lowest && end >= lowest->address)
        throw std::length_error(
            fmt::format("{} overlaps {}, which takes {} bytes from {}, and {} more to run: put it above {}",
                        describePart(*lowest), what, size, kProgramAddress, kWorkingRoom, end));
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
    constexpr std::size_t kRoom = kUsualRamtop - kProgramAddress - kWorkingRoom;
    if (sizeOf(program) <= kRoom) return std::nullopt;
    return fmt::format("{} takes {} bytes, and a 48K Spectrum has room for {}", what, sizeOf(program), kRoom);
}

tape::Tape releaseTape(tape::LoadedProgram game, const std::vector<Part>& parts) {
    checkPlaces(parts);
    const Part* const lowest = lowestAboveBasic(parts);
    resumePrintingAtStart(game);
    checkRoom(game, "the program", lowest);

    tape::LoadedProgram loader{.name = game.name, .autostart = 10};
    const auto addLine = [&lines = loader.program.lines](std::string_view text) {
        lines.push_back({10 + static_cast<int>(lines.size()) * 10, syntax::tokenise(text)});
    };
    addLine(lowest ? fmt::format("CLEAR {}", lowest->address - 1) : "CLS");
    addLine(kStopPrinting);
    for (const Part& part : parts) {
        if (!part.isForLoader) continue;
        const bool isScreen = part.address == kScreenAddress && part.bytes.size() == screen::kDisplayBytes;
        addLine(isScreen ? "LOAD \"\"SCREEN$" : fmt::format("LOAD \"\"CODE {}", part.address));
        append(loader.restOfTape, tape::codeTape(part.name, part.address, part.bytes));
    }
    addLine("LOAD \"\"");
    checkRoom(loader, "the loader", lowest);

    append(loader.restOfTape, source::toTape(game));
    return source::toTape(loader);
}

}  // namespace inkey::convert
