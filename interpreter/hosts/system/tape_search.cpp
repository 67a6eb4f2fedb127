#include "interpreter/hosts/system/tape_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "interpreter/convert/screen_file.hpp"
#include "interpreter/hosts/system/archive.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/load_file.hpp"
#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/disk_file.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"
#include "interpreter/tape/tape_store.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;
using tape::Format;
using tape::formatOf;
using tape::Header;
using Found = std::optional<tape::Tape>;

/// The files other than tapes that could serve, likeliest first.
std::vector<Format::Id> looseFormats(const Header& wanted) {
    if (wanted.kind == Header::Kind::program) return {Format::bas};
    if (wanted.kind != Header::Kind::code) return {};
    if (wanted.start == convert::kScreenAddress) return {Format::scr, Format::png, Format::bin};
    return {Format::bin, Format::scr, Format::png};
}

std::vector<fs::path> foldersOf(const TapePlaces& places) {
    const fs::path beside = places.programFile.has_parent_path() ? places.programFile.parent_path() : ".";
    std::error_code error;
    if (places.programFile.empty() || places.programFile == "-" || fs::equivalent(beside, places.folder, error))
        return {places.folder};
    return {places.folder, beside};
}

tape::Tape textAsTape(const source::Medium& medium) {
    const source::Loaded loaded =
        source::loadBytes(medium.bytes, medium.name, {.dialect = syntax::Dialect::sinclair});
    for (const source::Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == source::Severity::error)
            throw FileError(diagnostic.line > 0 ? fmt::format("{}:{}", medium.name, diagnostic.line) : medium.name,
                            diagnostic.message);
    return source::toTape(loaded.program);
}

tape::Tape bytesAsTape(const source::Medium& medium, const Header& wanted) {
    if (wanted.start == 0)
        throw FileError(medium.name, "this file does not say where it goes: give LOAD an address after CODE");
    if (wanted.start + medium.bytes.size() > convert::kMemorySize)
        throw FileError(medium.name,
                        fmt::format("its {} bytes do not fit in the {} from address {}", medium.bytes.size(),
                                    convert::kMemorySize - wanted.start, wanted.start));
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
        return tape::codeTape("", convert::kScreenAddress, convert::readScreen(medium).display);
    } catch (const std::logic_error& error) {
        throw FileError(medium.name, error.what());
    }
}

class Search {
public:
    Search(const TapePlaces& places, const Header& wanted) : places_(places), wanted_(wanted) {
        std::error_code error;
        if (fs::is_regular_file(places.programFile, error) && isArchive(readFile(places.programFile), ""))
            archived_ = openFile(places.programFile).media;
        for (const fs::path& folder : foldersOf(places)) addFolder(folder);
        // A lone tape in an archive is the one that is running.
        if (archived_.size() > 1)
            for (const source::Medium& medium : archived_) files_.push_back({medium.ownName, &medium});
        std::stable_partition(files_.begin(), files_.end(),
                              [&](const File& file) { return file.path == places.lastSaved; });
    }

    Found byName() const {
        const std::vector<const File*> tapes = filesNamed({Format::tap, Format::tzx});
        const std::vector<const File*> loose = filesNamed(looseFormats(wanted_));
        if (!loose.empty() && loose[0]->path == places_.lastSaved)
            return tape::windToOrRename(read(*loose[0]), wanted_);
        if (Found found = firstOf(tapes, tape::windTo)) return found;
        if (Found found = firstOf(loose, tape::windToOrRename)) return found;
        if (Found found = firstOf(tapes, tape::windToOrRename)) return found;
        return amongAllTapes();
    }

    /// A loader that asks for the next program must not be given itself, or it would load for ever.
    Found whateverComes() {
        std::erase_if(files_, [&](const File& file) { return isRunning(file); });
        if (Found found = amongAllTapes()) return found;
        const bool isPicture = wanted_.kind == Header::Kind::code && wanted_.start == convert::kScreenAddress;
        std::vector<Format::Id> formats = looseFormats(wanted_);
        formats.resize(std::min<std::size_t>(formats.size(), isPicture ? 2 : 1));
        return firstOf(filesWith(formats), tape::windTo);
    }

private:
    struct File {
        fs::path path;
        const source::Medium* archived = nullptr;
    };

    void addFolder(const fs::path& folder) {
        const std::size_t first = files_.size();
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
            if (entry->is_regular_file(error)) files_.push_back({entry->path()});
        std::ranges::sort(files_.begin() + first, files_.end(), {}, &File::path);
    }

    bool isRunning(const File& file) const {
        if (file.archived) return wanted_.kind == Header::Kind::program;
        std::error_code error;
        return fs::equivalent(file.path, places_.programFile, error);
    }

    tape::Tape read(const File& file) const {
        if (file.archived) return asTape(*file.archived, wanted_);
        const bool isRaw = formatOf(file.path).id == Format::bin;
        const std::string name = file.path.string();
        return asTape((isRaw ? source::readContents(readFile(name), name) : openFile(name)).media[0], wanted_);
    }

    std::vector<const File*> filesWith(const std::vector<Format::Id>& formats) const {
        std::vector<const File*> found;
        for (const Format::Id format : formats)
            for (const File& file : files_)
                if (formatOf(file.path).id == format) found.push_back(&file);
        return found;
    }

    /// LOAD takes only ten characters of a name, and may give the extension too. The exact name comes first.
    std::vector<const File*> filesNamed(const std::vector<Format::Id>& formats) const {
        const std::string stem = tape::fileStemFor(wanted_.name);
        const auto matches = [&](const fs::path& name) {
            const std::string text = name.string();
            return text == stem || (stem.size() == Header::kNameLength && text.starts_with(stem));
        };
        std::vector<const File*> found = filesWith(formats);
        std::erase_if(found, [&](const File* file) {
            return !matches(file->path.stem()) && !matches(file->path.filename());
        });
        std::stable_partition(found.begin(), found.end(),
                              [&](const File* file) { return file->path.stem() == stem; });
        return found;
    }

    Found firstOf(const std::vector<const File*>& files, Found (*wind)(const tape::Tape&, const Header&)) const {
        for (const File* file : files)
            if (Found found = wind(read(*file), wanted_)) return found;
        return std::nullopt;
    }

    Found amongAllTapes() const {
        for (const File& file : files_) {
            if (!formatOf(file.path).isTapOrTzx() && file.path != places_.lastSaved) continue;
            try {
                if (Found found = tape::windTo(read(file), wanted_)) return found;
            } catch (const FileError&) {
                // A bad file that nobody asked for does not end the search.
            }
        }
        return std::nullopt;
    }

    const TapePlaces& places_;
    const Header& wanted_;
    std::vector<source::Medium> archived_;
    std::vector<File> files_;
};

}  // namespace

std::optional<tape::Tape> searchForTape(const TapePlaces& places, const Header& wanted) {
    Search search(places, wanted);
    return wanted.name.empty() ? search.whateverComes() : search.byName();
}

std::string describeTapeSearch(const TapePlaces& places, const Header& wanted) {
    std::vector<std::string> folders;
    for (const fs::path& folder : foldersOf(places))
        folders.push_back(folder == "." ? "the current folder" : folder.string());
    const std::string stem = tape::fileStemFor(wanted.name);
    std::string files = stem + ".tap";
    for (const Format::Id format : looseFormats(wanted))
        files += fmt::format(", {}{}", stem, std::ranges::find(tape::kFormats, format, &Format::id)->extension);
    return fmt::format("{} in {}every tape in {}", tape::describeHeader(wanted),
                       wanted.name.empty() ? "" : files + " and ", fmt::join(folders, " and in "));
}

}  // namespace inkey::system
