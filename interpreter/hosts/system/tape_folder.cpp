#include "interpreter/hosts/system/tape_folder.hpp"

#include <algorithm>
#include <map>

#include "interpreter/convert/text_writer.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;
using tape::Header;

constexpr std::hash<std::string> kDigest;

bool isPlainFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(fs::symlink_status(path, error));
}

std::map<int, syntax::Line> linesByNumber(const syntax::Program& program) {
    std::map<int, syntax::Line> lines;
    for (const syntax::Line& line : program.lines) lines.emplace(line.number, line);
    return lines;
}

/// The program, with what its text says besides its lines. A comment stays above the line of the same number.
source::Loaded inTextOf(source::Loaded text, tape::LoadedProgram program) {
    std::map<int, syntax::Line> old = linesByNumber(text.program.program);
    for (syntax::Line& line : program.program.lines) line.fileLine = old[line.number].fileLine;
    text.program.program = std::move(program.program);
    if (program.autostart) text.program.autostart = program.autostart;
    if (!program.variables.empty()) text.program.variables = std::move(program.variables);
    return text;
}

}  // namespace

TapeFolder::TapeFolder(TapePlaces places) : places_(std::move(places)) {
    if (places_.folder.empty()) places_.folder = ".";
}

void TapeFolder::follow(const syntax::Program& program) {
    hasPrompted_ = true;
    if (program.lines.empty())
        editions_.clear();
    else
        editions_.insert(kDigest(syntax::toMemory(program)));
}

bool TapeFolder::isEarlierEdition(const source::Loaded& old, const syntax::Program& program) const {
    std::map<int, syntax::Line> lines = linesByNumber(program);
    const auto isStillThere = [&](const syntax::Line& line) { return lines[line.number].text == line.text; };
    return old.ok() &&
           (editions_.contains(kDigest(syntax::toMemory(old.program.program))) ||
            (old.program.variables.empty() && std::ranges::all_of(old.program.program.lines, isStillThere)));
}

/// A game is the same one whether it is run from its text or from its tape.
Maker TapeFolder::makerOf(Header::Kind kind) const {
    if (kind == Header::Kind::program && hasPrompted_) return {.edits = ""};
    const fs::path game = game_.empty() ? "" : realPath(game_).lexically_relative(realPath(places_.folder));
    return {"SAVE in " + fs::path(game).replace_extension().generic_string(), ""};
}

void TapeFolder::takeInHand(const tape::Tape& blocks) const {
    if (blocks.size() > 1) inHand_.insert(kDigest(blocks[1].data));
}

std::string TapeFolder::prepareToSave(const fs::path& path) const {
    std::error_code error;
    fs::create_directories(places_.folder, error);
    if (!fs::exists(fs::symlink_status(path, error))) return "";
    if (!isPlainFile(path)) throw FileError(path, "SAVE replaces only plain files, and this is not one");
    return readFile(path);
}

void TapeFolder::save(std::string_view spectrumName, const tape::Tape& saved) {
    const std::string stem = tape::fileStemFor(spectrumName);
    const bool isProgram = source::findProgram(saved, "") == 0;
    const tape::LoadedProgram program =
        isProgram ? source::loadFromTape({saved}, stem, "").program : tape::LoadedProgram{};
    if (isProgram && tape::formatOf(stem).id == tape::Format::bas)
        return onNotice(saveText(tape::trimmedName(spectrumName), program));
    if (isProgram && hasPrompted_) follow(program.program);

    const fs::path path = places_.folder / allowedFileName(stem + ".tap");
    const std::string before = prepareToSave(path);
    if (tape::tapeFormatOfBytes(before) == tape::Format::tzx)
        throw FileError(path, "this is really a .tzx, which SAVE cannot add to: SAVE under another name");
    tape::TapeFile file = tape::decodeTape(before);
    if (file.cutInData) file.tape.pop_back();
    const tape::Tape old = tape::recordOn(file.tape, saved);
    Maker maker = makerOf(isProgram ? Header::Kind::program : Header::Kind::code);
    if (old.size() > 1 && (isProgram ? isEarlierEdition(source::loadFromTape({old}, stem, ""), program.program)
                                     : inHand_.contains(kDigest(old[1].data))))
        maker.edits = old[1].data;
    try {
        // Whatever follows damage is no use to inkey, but is not inkey's to drop.
        onNotice(writeFile(path, tape::encodeTape(file.tape) + before.substr(file.wholeSize), maker));
    } catch (const std::length_error& tooLong) {
        throw FileError(path, tooLong.what());
    }
    if (!isProgram) takeInHand(saved);
    places_.lastSaved = path;
}

std::string TapeFolder::saveText(std::string_view spectrumName, tape::LoadedProgram program) {
    const fs::path path = places_.folder / allowedFileName(tape::fileNameFor(spectrumName));
    const std::string before = prepareToSave(path);
    std::error_code error;
    if (!hasPrompted_ && fs::equivalent(path, places_.programFile, error))
        throw FileError(path, "this is the running program's own file: SAVE under another name");
    if (hasPrompted_) follow(program.program);

    const source::LoadOptions reading{.dialect = program.program.dialect};
    source::Loaded text = source::loadBytes(before, "", reading);
    Maker maker = makerOf(Header::Kind::program);
    const auto isOwnText = [&] { return !text.source.text().empty() && isEarlierEdition(text, program.program); };
    if (isOwnText()) {
        if (convert::writeText(text) == before) maker.edits = before;
    } else if (fs::is_regular_file(game_, error)) {
        text = source::loadFile(game_, reading);
    }
    text = isOwnText() ? inTextOf(std::move(text), std::move(program)) : source::Loaded{std::move(program)};
    std::string notice = writeFile(path, convert::writeText(text), maker);
    for (const std::string& loss : convert::lossesOfText(text)) notice += (notice.empty() ? "" : "; ") + loss;
    if (!text.otherFiles.empty())
        notice += std::string(notice.empty() ? "" : "; ") +
                  "included lines are saved, but not the directives that name files";
    places_.lastSaved = path;
    return notice;
}

std::optional<tape::Tape> TapeFolder::find(const Header& wanted) const {
    std::optional<tape::FoundTape> found = searchForTape(places_, wanted);
    if (!found) return std::nullopt;
    if (wanted.kind != Header::Kind::program) {
        takeInHand(found->tape);
    } else if (hasPrompted_) {
        editions_.clear();
        game_ = found->file;
    }
    return std::move(found->tape);
}

tape::Tape TapeFolder::savedAs(std::string_view spectrumName) const {
    const fs::path path = places_.folder / allowedFileName(tape::fileStemFor(spectrumName) + ".tap");
    if (!isPlainFile(path)) return {};
    tape::Tape blocks = tape::decodeTape(readFile(path)).tape;
    // A tape with a program on it is this game, which has its saves already, or another, whose blocks are its own.
    const bool isGame = !source::programsOn(blocks).empty();
    if (std::error_code error; !isGame || fs::equivalent(path, game_, error))
        for (const tape::Block& block : blocks) inHand_.insert(kDigest(block.data));
    return isGame ? tape::Tape{} : blocks;
}

std::string TapeFolder::describeSearch(const Header& wanted) const { return describeTapeSearch(places_, wanted); }

}  // namespace inkey::system
