
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "interpreter/convert/convert.hpp"
#include "interpreter/convert/flatten.hpp"
#include "interpreter/convert/release.hpp"
#include "interpreter/convert/renumber.hpp"
#include "interpreter/convert/text_writer.hpp"
#include "interpreter/source/code_file.hpp"
#include "interpreter/source/directives.hpp"
#include "interpreter/source/pictures.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/bytes.hpp"
#include "interpreter/tape/compiled.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tape/snapshot.hpp"

namespace inkey::convert {
namespace {

using source::nameOnTape;
using source::Severity;

/// Throws std::invalid_argument.
Part codeIn(const CodeFile& given) {
    if (std::optional<Part> part = source::codeIn(given.file, given.address)) return std::move(*part);
    throw std::invalid_argument(
        fmt::format("it does not say where it goes: give --code {}@ADDRESS", given.file.name));
}

class Conversion {
public:
    Conversion(const source::Contents& contents, const source::Choice& choice, const ConvertOptions& options)
        : medium_(*choice.medium),
          wanted_(choice.program),
          options_(options),
          loaded_(source::loadChosen(contents, options.load)),
          otherFiles_(contents.media.size() - 1) {}

    Converted to(const std::filesystem::path& out) {
        const tape::Format& format = tape::formatOf(out);
        const bool toTape = format.holds == tape::Format::Holds::tape;
        if (std::optional<Converted> edited = toTape ? std::nullopt : renumberWhereItStands())
            return std::move(*edited);
        const bool isCopy = toTape && isPlainCopy();
        if (isCopy) loaded_.diagnostics.clear();
        // What loading warns of was skipped, changed or guessed at.
        losesSomething_ = !loaded_.diagnostics.empty();
        if (otherFiles_ > 0 && loaded_.ok())
            leaveOut(fmt::format("only this is converted, and not the archive's {}",
                                 syntax::counted(otherFiles_, "other file")));
        std::string bytes;
        try {
            if (loaded_.ok() && !isCopy) applyOptions(toTape);
            if (loaded_.ok())
                bytes = isCopy ? copyTape(format.id) : toTape ? asTape(format.id, out) : asText(format.id);
        } catch (const std::length_error& tooBig) {
            report(Severity::error, tooBig.what());
        }
        if (options_.replacesInput && losesSomething_ && loaded_.ok())
            report(Severity::error,
                   "the output would replace this file, and lose what is named above: give it another name");
        if (!loaded_.ok()) return {.diagnostics = std::move(loaded_.diagnostics)};
        return {std::move(bytes), std::move(loaded_.diagnostics), std::move(notes_)};
    }

private:
    void report(Severity severity, std::string message) { reportOn(medium_, severity, std::move(message)); }

    void reportOn(const source::Medium& file, Severity severity, std::string message) {
        loaded_.diagnostics.push_back({severity, file.name, 0, 0, std::move(message)});
    }

    void leaveOut(std::string message) {
        losesSomething_ = true;
        report(Severity::warning, std::move(message));
    }

    /// Text that is only renumbered keeps its notes, its labels and its spelling. Nothing if it has to be
    /// rewritten.
    std::optional<Converted> renumberWhereItStands() const {
        const std::string& text = loaded_.source.text();
        if (!options_.renumber || options_.autostart || options_.rewrite || !loaded_.ok() || text.empty() ||
            otherFiles_ > 0)
            return std::nullopt;
        // Directives name files beside the input, and included rows are not the input's to change.
        if (loaded_.source.files().size() > 1 || (!loaded_.otherFiles.empty() && !options_.replacesInput))
            return std::nullopt;
        // That stands for a byte which could not be read.
        if (text.find("\uFFFD") != std::string::npos) return std::nullopt;
        TextRenumbering renumbering = renumberText(loaded_, *options_.renumber);
        if (hasErrors(renumbering.diagnostics)) return std::nullopt;
        const bool hasCrLf = medium_.bytes.find("\r\n") != std::string::npos;
        Converted converted{.diagnostics = std::move(renumbering.diagnostics)};
        for (const char byte : applyEdits(text + '\n', renumbering.edits))
            converted.bytes.append(byte == '\n' && hasCrLf ? "\r" : "").push_back(byte);
        return converted;
    }

    bool isRelease() const {
        return options_.screen || !options_.code.empty() || !loaded_.program.preload.parts.empty();
    }

    /// A sound tape goes to another whole, even if it holds no program.
    bool isPlainCopy() const {
        std::vector<Part> noParts;
        return !original_.tape.empty() && original_.damage.empty() &&
               std::ranges::all_of(original_.tape, &tape::Block::intact) && !options_.renumber &&
               !options_.autostart && !options_.rewrite && !isRelease() && wanted_.empty() &&
               gatherFiles(loaded_, original_.tape, noParts, options_.findFile).blocks.empty();
    }

    std::string copyTape(tape::Format::Id format) {
        if (tape::tapeFormatOfBytes(medium_.bytes) == format) return medium_.bytes;
        warnOfSpecialBlocks();
        return tape::encodeTape(original_.tape, format);
    }

    void applyOptions(bool toTape) {
        if (options_.autostart > syntax::kLastLineNumber || options_.autostart.value_or(0) < 0)
            report(Severity::error, fmt::format("an autostart line is from 0 to {}", syntax::kLastLineNumber));
        if (options_.autostart) loaded_.program.autostart = options_.autostart;
        warnOfStartPastEnd();
        if (!toTape || options_.renumber || isRelease()) warnOfBytesBetweenLines();
        if (toTape && loaded_.program.program.dialect == syntax::Dialect::sinclair) gatherParts();
        if (options_.rewrite) rewrite(toTape);
        if (options_.renumber && loaded_.ok()) renumber(loaded_, *options_.renumber);
        warnOfSpecialBlocks();
    }

    /// A rewrite is shown all that will be in memory.
    void rewrite(bool toTape) {
        const tape::Preload own = loaded_.program.preload;
        for (const Part& part : parts_) loaded_.program.preload.add(part);
        const source::Rewritten rewritten = applyRewrite(options_.rewrite, loaded_);
        loaded_.program.preload = own;
        loaded_.diagnostics.insert(loaded_.diagnostics.end(), rewritten.notes.begin(), rewritten.notes.end());
        // The text's comments no longer stand by their lines.
        if (rewritten.movesStatements && !toTape) {
            loaded_.source = source::SourceMap(loaded_.source.file());
            if (!medium_.tape && loaded_.program.name.empty()) loaded_.program.name = nameOnTape(medium_.ownName);
        }
        if (options_.replacesInput)
            report(Severity::error,
                   "the output would replace the program that it is made from: give it another name");
    }

    void warnOfStartPastEnd() {
        const auto wouldRun = [&](const syntax::Line& line) { return line.number >= options_.autostart; };
        if (options_.autostart && std::ranges::none_of(loaded_.program.program.lines, wouldRun))
            report(Severity::warning,
                   fmt::format("--autostart {} is past the last line, so nothing will run", *options_.autostart));
    }

    void warnOfSpecialBlocks() {
        if (original_.specialBlocks > 0)
            leaveOut(fmt::format("only data is kept: {} of the tape's blocks hold notes, tones or timings",
                                 original_.specialBlocks));
    }

    void warnOfBytesBetweenLines() {
        if (loaded_.program.hasStrayBytes())
            leaveOut("the program area is not all whole lines, and only the lines are kept");
    }

    std::size_t headerAt() const { return source::findProgram(original_.tape, wanted_).value_or(0); }

    void leaveOutLeadingBlocks() {
        if (headerAt() > 0) leaveOut(fmt::format("the {} blocks before the program are left out", headerAt()));
    }

    /// Memory above RAMTOP is where a program keeps its machine code and its UDGs.
    std::optional<Part> takeFromSnapshot(bool canKeepCode) {
        constexpr std::size_t kRamtop = 23730;
        if (!medium_.snapshot) return std::nullopt;
        const std::string memory = medium_.snapshot->memory();
        const std::size_t ramtop = tape::wordAt(memory, kRamtop);
        const std::size_t highest = options_.loadsUnattended ? kUsualRamtop : kUsualRamtop - 1;
        const bool keepsCode = canKeepCode && ramtop > tape::kScreenAddress && ramtop <= highest;
        leaveOut(fmt::format("{} are kept, but not the snapshot's screen, other memory or place in the run",
                             keepsCode ? "the program, its variables and the memory above RAMTOP"
                                       : "the program and its variables"));
        if (!keepsCode) return std::nullopt;
        return Part{"the memory above RAMTOP", loaded_.program.name, ramtop + 1, memory.substr(ramtop + 1)};
    }

    void appendCode(const Part& part) {
        notes_.push_back(
            fmt::format("{} follows the program: CLEAR {}: LOAD \"\"CODE loads it", part.file, part.address - 1));
        std::ranges::move(tape::codeTape(part.name, part.address, part.bytes),
                          std::back_inserter(loaded_.program.restOfTape));
    }

    Part screenIn(const source::Medium& file) {
        const source::ScreenFile picture = source::readScreen(file);
        if (!picture.clashes.empty()) reportOn(file, Severity::warning, source::describeClashes(picture.clashes));
        return {file.name, nameOnTape(file.ownName), tape::kScreenAddress, picture.display};
    }

    void addLoadedFiles(std::vector<Part>& parts) {
        LoadedFiles gathered = gatherFiles(loaded_, blocksPresent(), parts, options_.findFile);
        tape::Tape& rest = loaded_.program.restOfTape;
        rest.insert(rest.begin(), gathered.blocks.begin(), gathered.blocks.end());
        std::ranges::move(gathered.diagnostics, std::back_inserter(loaded_.diagnostics));
        for (const std::string& file : gathered.files) notes_.push_back(noteOfLoaded(file));
    }

    const tape::Tape& blocksPresent() const {
        return medium_.tape && wanted_.empty() && !isRelease() ? original_.tape : loaded_.program.restOfTape;
    }

    std::vector<Part> readParts() {
        std::vector<Part> parts;
        const auto add = [&](const source::Medium& file, const auto& read) {
            try {
                parts.push_back(read());
            } catch (const std::invalid_argument& fault) {
                reportOn(file, Severity::error, fault.what());
            }
        };
        if (options_.screen) add(*options_.screen, [&] { return screenIn(*options_.screen); });
        for (const CodeFile& code : options_.code) add(code.file, [&] { return codeIn(code); });
        return parts;
    }

    void gatherParts() {
        parts_ = readParts();
        if (const std::optional<Part> code = takeFromSnapshot(true))
            options_.loadsUnattended ? parts_.push_back(*code) : appendCode(*code);
        if (loaded_.ok()) addLoadedFiles(parts_);
    }

    std::string asTape(tape::Format::Id format, const std::filesystem::path& out) {
        tape::LoadedProgram& program = loaded_.program;
        if (program.program.dialect == syntax::Dialect::microsoft) {
            report(Severity::error,
                   "this is Microsoft BASIC, which a Spectrum cannot run, so it cannot go on a tape");
            return "";
        }
        if (!medium_.tape && program.name.empty()) program.name = nameOnTape(out);
        noteComments();
        // --program asks for the tape from there on, and a loader has to come first.
        const bool keepsLeadingBlocks = wanted_.empty() && !isRelease();
        if (!keepsLeadingBlocks) leaveOutLeadingBlocks();
        replaceWithCompiled(program);
        if (!parts_.empty() || isRelease()) return tape::encodeTape(releaseTape(program, parts_), format);
        // A tape that starts itself is meant for a Spectrum, and any other may be for --no-48k-limit.
        if (const std::optional<std::string> excess = excessOver48K(program, "the program"))
            report(options_.autostart ? Severity::error : Severity::warning, *excess);
        if (!program.autostart && !options_.loadsUnattended)
            notes_.emplace_back("the tape will not start itself: a Spectrum needs RUN, or give --autostart LINE");
        tape::Tape tape(original_.tape.begin(), original_.tape.begin() + (keepsLeadingBlocks ? headerAt() : 0));
        std::ranges::move(source::toTape(program), std::back_inserter(tape));
        return tape::encodeTape(tape, format);
    }

    void noteComments() {
        const auto isComment = [](const source::Row& row) { return source::isComment(row.content); };
        if (const auto count = std::ranges::count_if(source::splitRows(loaded_.source.text()), isComment))
            notes_.push_back(
                fmt::format("a tape has no place for the text's {}", syntax::counted(count, "comment")));
        std::ranges::move(lossesOfText(loaded_), std::back_inserter(notes_));
    }

    std::string asText(tape::Format::Id format) {
        const auto& compiled = loaded_.program.compiled;
        if (compiled && format == tape::Format::assembly) return compiled->assembly;
        if (compiled)
            report(Severity::error, "a compiled program is no listing: write it as a .tap, or as .asm to read");
        if (format == tape::Format::assembly) report(Severity::error, "only --compile makes assembly language");
        flatten(loaded_);
        if (options_.replacesInput && !loaded_.otherFiles.empty())
            leaveOut("the directives give way to what their files hold");
        for (std::string& loss : lossesOfText(loaded_)) leaveOut(std::move(loss));
        leaveOutLeadingBlocks();
        takeFromSnapshot(false);
        if (!std::ranges::all_of(loaded_.program.restOfTape, &tape::Block::intact))
            leaveOut("damaged blocks are left out");
        return writeText(loaded_);
    }

    const source::Medium& medium_;
    const std::string& wanted_;
    const ConvertOptions& options_;
    source::Loaded loaded_;
    std::size_t otherFiles_;
    const tape::TapeFile original_ = medium_.tape.value_or(tape::TapeFile{});
    std::vector<Part> parts_;
    std::vector<std::string> notes_;
    bool losesSomething_ = false;
};

}  // namespace

Converted convertProgram(const source::Contents& contents, const source::Choice& choice,
                         const std::filesystem::path& outName, const ConvertOptions& options) {
    return Conversion(contents, choice, options).to(outName);
}

}  // namespace inkey::convert
