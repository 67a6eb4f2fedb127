#include "interpreter/convert/file_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "interpreter/convert/release.hpp"
#include "interpreter/source/file_error.hpp"
#include "interpreter/source/pictures.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/disk_file.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::convert {
namespace {

using source::FileError;
using tape::Format;
using tape::formatOf;
using tape::Header;
using File = LoadableFile;
using Found = std::optional<tape::FoundTape>;
using Wind = std::optional<tape::Tape> (*)(const tape::Tape&, const Header&);

std::vector<Format::Id> pictureFormats() {
    std::vector<Format::Id> formats;
    for (const Format& format : tape::kFormats)
        if (format.holds == Format::Holds::picture) formats.push_back(format.id);
    return formats;
}

/// The files other than tapes that hold just what is wanted.
std::vector<Format::Id> fittingFormats(const Header& wanted) {
    if (wanted.kind == Header::Kind::program) return {Format::bas};
    if (wanted.kind != Header::Kind::code) return {};
    return wanted.start == tape::kScreenAddress ? pictureFormats() : std::vector{Format::bin};
}

/// Those, and then the ones that would serve only because of their names.
std::vector<Format::Id> looseFormats(const Header& wanted) {
    if (wanted.kind != Header::Kind::code) return fittingFormats(wanted);
    std::vector<Format::Id> formats = pictureFormats();
    formats.insert(wanted.start == tape::kScreenAddress ? formats.end() : formats.begin(), Format::bin);
    return formats;
}

tape::Tape textAsTape(const source::Medium& medium) {
    const source::Loaded loaded =
        source::loadChosen({medium.name, {medium}}, {.dialect = syntax::Dialect::sinclair});
    for (const source::Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == source::Severity::error)
            throw FileError(
                diagnostic.line > 0 ? fmt::format("{}:{}", diagnostic.file, diagnostic.line) : medium.name,
                diagnostic.message);
    return loaded.program.preload.parts.empty() ? source::toTape(loaded.program) : releaseTape(loaded.program, {});
}

tape::Tape bytesAsTape(const source::Medium& medium, const Header& wanted) {
    if (wanted.start == 0)
        throw FileError(medium.name, "this file does not say where it goes: give LOAD an address after CODE");
    if (wanted.start + medium.bytes.size() > tape::kMemorySize)
        throw FileError(medium.name,
                        fmt::format("its {} bytes do not fit in the {} from address {}", medium.bytes.size(),
                                    tape::kMemorySize - wanted.start, wanted.start));
    return tape::codeTape("", wanted.start, medium.bytes);
}

tape::Tape asTape(const source::Medium& medium, const Header& wanted) {
    if (!medium.fault.empty()) throw FileError(medium.name, medium.fault);
    const Format::Id format = formatOf(medium.ownName).id;
    if (format == Format::bin && !tape::isDiskFile(medium.bytes)) return bytesAsTape(medium, wanted);
    if (medium.tape) {
        const auto isHeader = [](const tape::Block& block) { return tape::readHeader(block).has_value(); };
        if (std::ranges::any_of(medium.tape->tape, isHeader)) return medium.tape->tape;
        throw FileError(medium.name,
                        medium.tape->damage.empty() ? "no block is a whole header" : medium.tape->damage);
    }
    try {
        if (format == Format::bas) return textAsTape(medium);
        return tape::codeTape("", tape::kScreenAddress, source::readScreen(medium).display);
    } catch (const std::logic_error& error) {
        throw FileError(medium.name, error.what());
    }
}

class FileSearch {
public:
    FileSearch(std::vector<LoadableFile> files, const Header& wanted) : files_(std::move(files)), wanted_(wanted) {
        std::ranges::stable_sort(files_, {}, [](const File& file) { return file.steps.value_or(0); });
        std::stable_partition(files_.begin(), files_.end(), [](const File& file) { return file.wasSavedLast; });
    }

    Found byName(const std::string& stem) const {
        const std::vector<const File*> tapes = filesNamed(stem, {Format::tap, Format::tzx});
        const std::vector<const File*> loose = filesNamed(stem, looseFormats(wanted_));
        if (!loose.empty() && comesBefore(*loose[0], tapes)) return wound(*loose[0], tape::windToOrRename);
        if (Found found = firstOf(tapes, tape::windTo)) return found;
        if (Found found = firstOf(loose, tape::windToOrRename)) return found;
        if (Found found = firstOf(tapes, tape::windToOrRename)) return found;
        return amongAllTapes();
    }

    /// A loader that asks for the next program must not be given itself, or it would load for ever.
    Found whateverComes() {
        std::erase_if(files_, [](const File& file) { return file.isRunning; });
        if (Found found = amongAllTapes()) return found;
        return firstOf(filesWith(fittingFormats(wanted_)), tape::windTo);
    }

private:
    /// Whether a file that is not a tape is the one that was saved last, or is nearer or newer than the tapes of
    /// its name.
    bool comesBefore(const File& loose, const std::vector<const File*>& tapes) const {
        if (loose.wasSavedLast) return true;
        if (tapes.empty() || std::ranges::count(fittingFormats(wanted_), formatOf(loose.path).id) == 0)
            return false;
        return std::ranges::all_of(tapes, [&](const File* other) {
            if (loose.steps || other->steps) return loose.steps.value_or(0) < other->steps.value_or(0);
            return !loose.isRunning && loose.path.parent_path() == other->path.parent_path() &&
                   loose.written > other->written;
        });
    }

    std::vector<const File*> filesWith(const std::vector<Format::Id>& formats) const {
        std::vector<const File*> found;
        for (const Format::Id format : formats)
            for (const File& file : files_)
                if (formatOf(file.path).id == format) found.push_back(&file);
        return found;
    }

    /// LOAD takes only ten characters of a name, and may give the extension too. The exact name comes first.
    std::vector<const File*> filesNamed(const std::string& stem, const std::vector<Format::Id>& formats) const {
        const auto matches = [&](const std::filesystem::path& name) {
            const std::string text = name.string();
            return text == stem || (stem.size() == Header::kNameLength && text.starts_with(stem));
        };
        std::vector<const File*> found = filesWith(formats);
        std::erase_if(found, [&](const File* file) {
            return !matches(file->path.stem()) && !matches(file->path.filename());
        });
        std::stable_partition(found.begin(), found.end(),
                              [&](const File* file) { return file->path.stem() == stem; });
        std::ranges::stable_sort(found, {}, [](const File* file) { return file->steps.value_or(0); });
        return found;
    }

    Found wound(const File& file, Wind wind) const {
        std::optional<tape::Tape> blocks = wind(asTape(file.read(), wanted_), wanted_);
        return blocks ? Found({file.name, std::move(*blocks)}) : std::nullopt;
    }

    Found firstOf(const std::vector<const File*>& files, Wind wind) const {
        for (const File* file : files)
            if (Found found = wound(*file, wind)) return found;
        return std::nullopt;
    }

    Found amongAllTapes() const {
        for (const File& file : files_) {
            if (!formatOf(file.path).isTapOrTzx() && !file.wasSavedLast) continue;
            try {
                if (Found found = wound(file, tape::windTo)) return found;
            } catch (const std::runtime_error&) {
                // A bad file that nobody asked for does not end the search.
            }
        }
        return std::nullopt;
    }

    std::vector<File> files_;
    const Header& wanted_;
};

}  // namespace

Found searchFiles(std::vector<LoadableFile> files, const Header& wanted, const std::string& stem) {
    FileSearch search(std::move(files), wanted);
    return wanted.name.empty() ? search.whateverComes() : search.byName(stem);
}

std::string describeFileSearch(const Header& wanted) {
    const std::string stem = tape::fileStemFor(wanted.name);
    std::string files = stem + ".tap";
    for (const Format::Id format : looseFormats(wanted))
        files += fmt::format(", {}{}", stem, std::ranges::find(tape::kFormats, format, &Format::id)->extension);
    return fmt::format("{} in {}every tape", tape::describeHeader(wanted),
                       wanted.name.empty() ? "" : files + " and ");
}

}  // namespace inkey::convert
