#include "interpreter/hosts/web/folder_tapes.hpp"

#include "interpreter/convert/file_search.hpp"
#include "interpreter/tape/file_names.hpp"

namespace inkey::web {

std::optional<tape::FoundTape> FolderTapes::search(const tape::Header& wanted) const {
    std::vector<convert::LoadableFile> loadable;
    const auto add = [&](const std::string& name) {
        if (folderOf(name) != folder_) return;
        const auto read = [this, name] { return contentsOf(programNamed(files_, name)).media[0]; };
        loadable.push_back({.path = name, .name = name, .read = read, .isRunning = name == files_.name});
    };
    add(files_.name);
    for (const NamedFile& file : files_.others) add(file.name);
    std::ranges::sort(loadable, {}, &convert::LoadableFile::name);
    return convert::searchFiles(std::move(loadable), wanted, tape::fileStemFor(wanted.name));
}

std::optional<tape::Tape> FolderTapes::find(const tape::Header& wanted) const {
    std::optional<tape::FoundTape> found = search(wanted);
    return found ? std::optional(std::move(found->tape)) : std::nullopt;
}

std::string FolderTapes::describeSearch(const tape::Header& wanted) const {
    return convert::describeFileSearch(wanted) + " among the program's files";
}

}  // namespace inkey::web
