#include "interpreter/source/tape_program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"

namespace inkey::source {
namespace {

std::string whyNoProgram(const tape::Tape& tape, std::string_view wanted) {
    std::vector<std::string> names;
    for (const ProgramEntry& entry : programsOn(tape))
        if (names.size() < kMaxProgramsNamed)
            names.push_back(fmt::format("{} \"{}\"", names.size() + 1, entry.name));
    if (tape.empty()) return "the tape has no blocks";
    if (names.empty()) return "the tape holds no BASIC program";
    return fmt::format("the tape has no program \"{}\": --program takes one of {}", wanted, fmt::join(names, ", "));
}

/// The ROM reads as many bytes as it expects, and takes the next for the checksum.
bool loadsAs(const tape::Block& block, std::size_t length) {
    if (block.data.size() <= length) return block.data.size() == length;
    return tape::parityOf(block.data.substr(0, length + 1)) == static_cast<char>(block.flag);
}

class TapeLoader {
public:
    /// It heeds the blocks from `begin` up to `end`.
    TapeLoader(const tape::TapeFile& file, std::string_view fileName, std::size_t begin, std::size_t end)
        : file_(file), begin_(begin), end_(end), loaded_{.source = SourceMap(std::string(fileName))} {}

    Loaded load(std::optional<std::size_t> at, std::string_view wanted) {
        reportDamage(at, wanted.empty());
        if (!loaded_.ok()) return std::move(loaded_);
        if (const auto header = at ? tape::readHeader(tape_[*at]) : std::nullopt)
            readProgram(*header, at.value_or(0) + 1);
        else
            report(Severity::error, whyNoProgram(tape_, wanted));
        return std::move(loaded_);
    }

private:
    void report(Severity severity, std::string message) {
        loaded_.diagnostics.push_back({severity, loaded_.source.file(), 0, 0, std::move(message)});
    }

    /// Damage is an error if it touches the program, or hides what may be the first one.
    Severity severityOfDamage(std::size_t index, std::optional<std::size_t> header, bool wantsFirst) const {
        if (!header || index == *header + 1) return Severity::error;
        const bool lostHeader = index < *header && tape_[index].data.size() == tape::Header::kSize;
        return lostHeader && wantsFirst ? Severity::error : Severity::warning;
    }

    /// Protected tapes have many blocks with no true checksum, so only the first gets a message.
    void reportDamage(std::optional<std::size_t> header, bool wantsFirst) {
        const std::size_t whole = file_.wholeBlocks();
        std::optional<Severity> reported;
        for (std::size_t index = begin_; index < std::min(whole, end_) && reported != Severity::error; ++index) {
            const Severity severity = severityOfDamage(index, header, wantsFirst);
            if (tape_[index].intact || reported == severity) continue;
            report(severity, fmt::format("block {} is corrupt: its checksum is wrong", index + 1));
            reported = severity;
        }
        if (end_ == tape_.size() && !file_.damage.empty())
            report(severityOfDamage(whole, header, wantsFirst), file_.damage);
    }

    void readProgram(const tape::Header& header, std::size_t dataAt) {
        const std::string about = fmt::format("block {}, the program \"{}\",", dataAt + 1,
                                              syntax::printable(tape::trimmedName(header.name)));
        if (dataAt == end_ || tape_[dataAt].flag != tape::Block::kDataFlag)
            return report(Severity::error, about + " is missing: the tape has only its header");
        if (!loadsAs(tape_[dataAt], header.length))
            return report(Severity::error, fmt::format("{} has {} bytes, but its header says {}", about,
                                                       tape_[dataAt].data.size(), header.length));
        const std::string_view data = std::string_view(tape_[dataAt].data).substr(0, header.length);
        tape::LoadedProgram& program = loaded_.program;
        const std::string_view lines = data.substr(0, header.programLength);
        program.program = syntax::fromMemory(lines);
        program.storedLines = lines;
        program.variables = data.substr(lines.size());
        program.name = tape::trimmedName(header.name);
        program.restOfTape.assign(tape_.begin() + dataAt + 1, tape_.begin() + end_);
        setStart(program, header.start);
    }

    const tape::TapeFile& file_;
    const tape::Tape& tape_ = file_.tape;
    std::size_t begin_;
    std::size_t end_;
    Loaded loaded_;
};

}  // namespace

std::vector<ProgramEntry> programsOn(const tape::Tape& tape) {
    std::vector<ProgramEntry> programs;
    for (std::size_t index = 0; index < tape.size(); ++index)
        if (const auto header = tape::readHeader(tape[index]);
            header && header->kind == tape::Header::Kind::program)
            programs.push_back({index, syntax::printable(tape::trimmedName(header->name))});
    return programs;
}

std::optional<std::size_t> findProgram(const tape::Tape& tape, std::string_view wanted) {
    const std::vector<ProgramEntry> programs = programsOn(tape);
    for (const ProgramEntry& entry : programs)
        if (wanted.empty() || entry.name == wanted) return entry.block;
    for (std::size_t index = 0; index < programs.size(); ++index)
        if (std::to_string(index + 1) == wanted ||
            syntax::lowerCase(programs[index].name) == syntax::lowerCase(wanted))
            return programs[index].block;
    return std::nullopt;
}

Loaded loadFromTape(const tape::TapeFile& file, std::string_view fileName, std::string_view wanted) {
    return TapeLoader(file, fileName, 0, file.tape.size()).load(findProgram(file.tape, wanted), wanted);
}

std::vector<Loaded> loadEachFromTape(const tape::TapeFile& file, std::string_view fileName,
                                     std::size_t firstNumber) {
    const std::vector<ProgramEntry> entries = programsOn(file.tape);
    std::vector<Loaded> programs;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const ProgramEntry& entry = entries[index];
        const std::string name =
            index == 0 ? std::string(fileName)
                       : fmt::format("{}: program {} \"{}\"", fileName, firstNumber + index, entry.name);
        const std::size_t end = index + 1 < entries.size() ? entries[index + 1].block : file.tape.size();
        programs.push_back(TapeLoader(file, name, index == 0 ? 0 : entry.block, end).load(entry.block, ""));
    }
    return programs;
}

tape::Tape toTape(const tape::LoadedProgram& program) {
    std::string lines = syntax::toMemory(program.program);
    // A protected program has lines of false lengths, and may have code after them.
    if (lines == syntax::toMemory(syntax::fromMemory(program.storedLines)) && !program.storedLines.empty())
        lines = program.storedLines;
    const std::size_t size = lines.size() + program.variables.size();
    if (size > tape::kMaxBlockSize)
        throw std::length_error(
            fmt::format("the program takes {} bytes, and a tape holds at most {}", size, tape::kMaxBlockSize));
    const tape::Header header{.name = program.name,
                              .length = static_cast<std::uint16_t>(size),
                              .start = static_cast<std::uint16_t>(program.autostart.value_or(program.noAutostart)),
                              .programLength = static_cast<std::uint16_t>(lines.size())};
    tape::Tape tape = {tape::headerBlock(header), {.data = lines + program.variables}};
    tape.insert(tape.end(), program.restOfTape.begin(), program.restOfTape.end());
    return tape;
}

void setStart(tape::LoadedProgram& program, std::uint16_t start) {
    program.autostart = start < kLineNumberLimit ? std::optional<int>(start) : std::nullopt;
    if (!program.autostart) program.noAutostart = start;
}

}  // namespace inkey::source
