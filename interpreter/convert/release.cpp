#include "interpreter/convert/release.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>

#include "interpreter/convert/screen_file.hpp"
#include "interpreter/number/arithmetic.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/keyword.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/parser.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "interpreter/tape/tape_store.hpp"
#include "screen/display/layout.hpp"

namespace inkey::convert {
namespace {

constexpr std::size_t kSystemVariables = 23552;
constexpr std::size_t kProgramAddress = 23755;
constexpr std::size_t kUsualRamtop = 65367;
/// What the ROM needs above a program to load it and start it.
constexpr std::size_t kWorkingRoom = 112;

// The ROM prints the name of each block that it finds. These point the screen's channel at a RET, and back.
constexpr std::string_view kStopPrinting = "POKE 23739,111";
constexpr std::string_view kResumePrinting = "POKE 23739,244";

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

/// Once the game's own name has gone by there is no loader left, so the game turns printing on, in a line before
/// its first. That line follows any remarks, since they may hold code that must not move.
void resumePrintingAtStart(tape::LoadedProgram& game) {
    std::vector<syntax::Line>& lines = game.program.lines;
    const auto first = std::ranges::find_if(lines, [&](const syntax::Line& line) {
        return line.number >= game.autostart.value_or(0) &&
               !line.text.starts_with(static_cast<char>(syntax::Keyword::rem));
    });
    const int before = first == lines.begin() ? -1 : std::prev(first)->number;
    // With no number free it shares that line's, and the ROM runs one after the other.
    const int number =
        first == lines.end() ? before + 1 : std::min(std::max(first->number - 1, before + 1), first->number);
    lines.insert(first, {number, syntax::tokenise(kResumePrinting)});
    game.autostart = number;
}

/// The block of a LOAD or a SAVE with CODE or SCREEN$. The start is 0 if the text does not give it.
std::optional<tape::Header> codeOf(const syntax::Statement& statement, syntax::Command command) {
    const bool isScreen = statement.tapeForm == syntax::TapeForm::screen;
    const std::vector<syntax::Expression>& operands = statement.operands;
    if (statement.command != command || statement.onRamDisc || operands[0].op != syntax::Op::stringLiteral ||
        !(isScreen || statement.tapeForm == syntax::TapeForm::code))
        return std::nullopt;
    tape::Header wanted{.kind = tape::Header::Kind::code, .name = std::string(tape::trimmedName(operands[0].text))};
    if (isScreen)
        wanted.start = kScreenAddress;
    else if (operands.size() > 1 && operands[1].op == syntax::Op::numberLiteral)
        wanted.start = number::toInteger(operands[1].value).value_or(0);
    return wanted;
}

/// In the order of its text. If the game came with blocks of its own, a LOAD with no name is for those.
std::vector<tape::Header> codeOf(const tape::LoadedProgram& game, syntax::Command command) {
    std::vector<tape::Header> headers;
    for (const syntax::Line& line : game.program.lines)
        for (const syntax::Statement& statement : syntax::parseLine(line.text).statements)
            if (const std::optional<tape::Header> wanted = codeOf(statement, command))
                if (!wanted->name.empty() || game.restOfTape.empty()) headers.push_back(*wanted);
    return headers;
}

bool answers(const Part& part, const tape::Header& wanted) {
    if (wanted.name.empty())
        return wanted.start == 0 ? part.address != kScreenAddress : part.address == wanted.start;
    return wanted.name == tape::trimmedName(part.name) ||
           wanted.name == tape::trimmedName(std::filesystem::path(part.file).filename().string());
}

void append(tape::Tape& tape, tape::Tape blocks) { std::ranges::move(blocks, std::back_inserter(tape)); }

}  // namespace

std::optional<std::string> excessOver48K(const tape::LoadedProgram& program, std::string_view what) {
    constexpr std::size_t kRoom = kUsualRamtop - kProgramAddress - kWorkingRoom;
    if (sizeOf(program) <= kRoom) return std::nullopt;
    return fmt::format("{} takes {} bytes, and a 48K Spectrum has room for {}", what, sizeOf(program), kRoom);
}

std::vector<std::string> missingBlocks(const tape::LoadedProgram& game, const std::vector<Part>& parts) {
    // A block with no name, or one that the game itself saves, may be on the player's own tape.
    std::set<std::string> settled{""};
    for (const tape::Header& saved : codeOf(game, syntax::Command::save)) settled.insert(saved.name);
    std::vector<std::string> messages;
    for (const tape::Header& wanted : codeOf(game, syntax::Command::load)) {
        const auto isWanted = [&](const Part& part) { return answers(part, wanted); };
        if (!settled.insert(wanted.name).second || std::ranges::any_of(parts, isWanted) ||
            tape::windTo(game.restOfTape, wanted))
            continue;
        messages.push_back(
            fmt::format("the program loads \"{}\", which is not on the tape: give {} a file of that name",
                        syntax::printable(wanted.name), wanted.start == kScreenAddress ? "--screen" : "--code"));
    }
    return messages;
}

tape::Tape releaseTape(tape::LoadedProgram game, const std::vector<Part>& parts) {
    checkPlaces(parts);
    const Part* const lowest = lowestAboveBasic(parts);
    resumePrintingAtStart(game);
    checkRoom(game, "the program", lowest);

    std::vector<Part> forLoader = parts;
    std::vector<Part> unclaimed = parts;
    tape::Tape forGame;
    for (const tape::Header& wanted : codeOf(game, syntax::Command::load)) {
        const auto part = std::ranges::find_if(unclaimed, [&](const Part& each) { return answers(each, wanted); });
        if (part == unclaimed.end()) continue;
        const bool isNamed = !wanted.name.empty();
        append(forGame, tape::codeTape(isNamed ? wanted.name : part->name, part->address, part->bytes));
        // A LOAD with no name may be for the player's own tape, so the loader does not count on it.
        if (isNamed) std::erase_if(forLoader, [&](const Part& each) { return each.address == part->address; });
        unclaimed.erase(part);
    }

    tape::LoadedProgram loader{.name = game.name, .autostart = 10};
    const auto addLine = [&lines = loader.program.lines](std::string_view text) {
        lines.push_back({10 + static_cast<int>(lines.size()) * 10, syntax::tokenise(text)});
    };
    addLine(lowest ? fmt::format("CLEAR {}", lowest->address - 1) : "CLS");
    addLine(kStopPrinting);
    for (const Part& part : forLoader) {
        const bool isScreen = part.address == kScreenAddress && part.bytes.size() == screen::kDisplayBytes;
        addLine(isScreen ? "LOAD \"\"SCREEN$" : fmt::format("LOAD \"\"CODE {}", part.address));
        append(loader.restOfTape, tape::codeTape(part.name, part.address, part.bytes));
    }
    addLine("LOAD \"\"");
    checkRoom(loader, "the loader", lowest);

    game.restOfTape.insert(game.restOfTape.begin(), forGame.begin(), forGame.end());
    append(loader.restOfTape, source::toTape(game));
    return source::toTape(loader);
}

}  // namespace inkey::convert
