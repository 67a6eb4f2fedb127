#include "interpreter/hosts/system/tape_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/convert/text_writer.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/tape_search.hpp"
#include "interpreter/source/directives.hpp"
#include "interpreter/source/row.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;

}  // namespace

TapeFolder::TapeFolder(fs::path folder, fs::path programFile)
    : folder_(folder.empty() ? "." : std::move(folder)), programFile_(std::move(programFile)) {}

std::string TapeFolder::prepareToSave(const fs::path& path) const {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (!fs::exists(fs::symlink_status(path, error))) return "";
    if (!fs::is_regular_file(fs::symlink_status(path, error)))
        throw FileError(path, "SAVE replaces only plain files, and this is not one");
    if (fs::equivalent(path, programFile_, error))
        throw FileError(path, "this is the running program's own file: SAVE under another name");
    return readFile(path);
}

void TapeFolder::save(std::string_view spectrumName, const tape::Tape& saved) {
    const std::string stem = tape::fileStemFor(spectrumName);
    if (tape::formatOf(stem).id == tape::Format::bas && source::findProgram(saved, "") == 0)
        return saveText(spectrumName, source::loadFromTape({saved}, stem, "").program);

    const fs::path path = folder_ / (stem + ".tap");
    const std::string before = prepareToSave(path);
    if (tape::tapeFormatOfBytes(before) == tape::TapeFormat::tzx)
        throw FileError(path, "this is really a .tzx, which SAVE cannot add to: SAVE under another name");
    tape::TapeFile file = tape::decodeTape(before);
    if (file.cutInData) file.tape.pop_back();
    tape::recordOn(file.tape, saved);
    try {
        // Whatever follows damage is no use to inkey, but is not inkey's to drop.
        writeAtomically(path, tape::encodeTape(file.tape) + before.substr(file.wholeSize));
    } catch (const std::length_error& tooLong) {
        throw FileError(path, tooLong.what());
    }
    lastSaved_ = path;
}

void TapeFolder::saveText(std::string_view spectrumName, tape::LoadedProgram program) {
    const fs::path path = folder_ / tape::fileNameFor(spectrumName);
    prepareToSave(path);
    source::Loaded loaded{std::move(program)};
    writeAtomically(path, convert::writeText(loaded));
    lastSaved_ = path;
}

std::optional<tape::Tape> TapeFolder::find(const tape::Header& wanted) const {
    return searchForTape({folder_, programFile_, lastSaved_}, wanted);
}

std::string TapeFolder::describeSearch(const tape::Header& wanted) const {
    return describeTapeSearch({folder_, programFile_, lastSaved_}, wanted);
}

}  // namespace inkey::system
