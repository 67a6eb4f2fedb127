#include "interpreter/convert/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "interpreter/source/tape_program.hpp"
#include "interpreter/syntax/listing.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/disk_file.hpp"
#include "interpreter/tape/snapshot.hpp"
#include "screen/display/characters.hpp"
#include "screen/display/layout.hpp"

namespace inkey::convert {
namespace {

using syntax::counted;
using tape::Header;

/// In the words of the SAVE that made it.
std::string describe(const Header& header) {
    const std::string name = syntax::inQuotes(syntax::printable(tape::trimmedName(header.name)));
    const char letter = static_cast<char>(std::clamp(('a' - 1) | (header.start >> 8 & 0x1F), +'a', +'z'));
    if (header.kind == Header::Kind::numberArray) return fmt::format("Number array: {} DATA {}()", name, letter);
    if (header.kind == Header::Kind::characterArray)
        return fmt::format("Character array: {} DATA {}$()", name, letter);
    if (header.kind == Header::Kind::program)
        return "Program: " + name +
               (header.start < source::kLineNumberLimit ? fmt::format(" LINE {}", header.start) : "");
    const bool isScreen = header.start == tape::kScreenAddress && header.length == screen::kDisplayBytes;
    return fmt::format("Bytes: {} CODE {},{}{}", name, header.start, header.length, isScreen ? " (SCREEN$)" : "");
}

std::string describe(const tape::Block& block) {
    if (const std::optional<Header> header = tape::readHeader(block)) return describe(*header);
    return fmt::format("  {}{}{}", counted(block.data.size(), "byte"),
                       block.flag == tape::Block::kDataFlag ? "" : fmt::format(" with flag {}", block.flag),
                       block.intact ? "" : ", and a wrong checksum");
}

std::string describeTape(const source::Medium& medium, const tape::TapeFile& file) {
    const std::size_t whole = file.wholeBlocks();
    std::string text =
        tape::isDiskFile(medium.bytes) ? "a +3DOS file\n" : "a tape of " + counted(whole, "block") + '\n';
    for (std::size_t index = 0; index < whole; ++index)
        text += fmt::format("{:5}  {}\n", index + 1, describe(file.tape[index]));
    return text;
}

std::string describe(const source::Medium& medium, bool holdsProgram) {
    if (medium.tape) return describeTape(medium, *medium.tape);
    if (medium.snapshot)
        return fmt::format("a snapshot of a {}K Spectrum{}\n", medium.snapshot->is128 ? 128 : 48,
                           holdsProgram ? "" : ", with no BASIC program");
    return medium.fault.empty() ? counted(medium.bytes.size(), "byte") + '\n' : "cannot be read\n";
}

std::string listing(const source::Loaded& loaded, const std::string& heading) {
    const syntax::Program& program = loaded.program.program;
    const std::string& variables = loaded.program.variables;
    const std::string name =
        loaded.program.name.empty() ? "" : " " + syntax::inQuotes(syntax::printable(loaded.program.name));
    std::string text =
        fmt::format("\n# {}{}: {}{}\n", heading, name, counted(program.lines.size(), "line"),
                    variables.empty() ? "" : ", and " + counted(variables.size(), "byte") + " of variables");
    const syntax::Vocabulary vocabulary = syntax::vocabularyOf(program);
    for (const syntax::Line& line : program.lines)
        text += fmt::format("{} {}\n", line.number, syntax::listLine(line.text, program.dialect, vocabulary).text);
    return text;
}

}  // namespace

Catalogue catalogueOf(const source::Contents& contents, const source::LoadOptions& options) {
    const source::Medium& first = contents.media[0];
    const bool isLoneText = contents.media.size() == 1 && !first.tape && !first.snapshot;
    const std::vector<const source::Medium*> withPrograms = source::mediaWithPrograms(contents);
    Catalogue catalogue;
    if (withPrograms.empty() && !isLoneText && options.tapeProgram.empty()) {
        for (const source::Medium& medium : contents.media)
            if (!medium.damage().empty())
                catalogue.diagnostics.push_back({.file = medium.name, .message = medium.damage()});
    } else {
        std::size_t number = 0;
        for (source::Loaded& loaded : source::loadEach(contents, options)) {
            const std::string heading =
                options.tapeProgram.empty() ? fmt::format("Program {}", ++number) : "Program";
            if (loaded.ok()) catalogue.text += listing(loaded, heading);
            std::ranges::move(loaded.diagnostics, std::back_inserter(catalogue.diagnostics));
        }
    }
    if (isLoneText && first.name == contents.name && catalogue.text.empty()) return catalogue;
    std::string files;
    for (const source::Medium& medium : contents.media)
        files +=
            screen::safeText(medium.name) + ": " + describe(medium, std::ranges::count(withPrograms, &medium) > 0);
    catalogue.text.insert(0, files);
    return catalogue;
}

}  // namespace inkey::convert
