#include "interpreter/hosts/system/folders.hpp"

#include <map>
#include <memory>

#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"

namespace inkey::system {
namespace {

using FilesByName = std::map<std::string, std::string>;

class ArchiveFolder final : public source::Folder {
public:
    ArchiveFolder(std::shared_ptr<const FilesByName> files, const source::Medium& medium)
        : files_(std::move(files)),
          start_(
              medium.name.substr(0, medium.name.rfind(std::filesystem::path(medium.ownName).filename().string()))),
          end_(medium.name.substr(medium.name.find_last_not_of(')') + 1)) {}

    std::string read(const std::string& path) const override {
        const auto found = files_->find(nameOf(path));
        if (found == files_->end()) throw std::runtime_error("the archive has no such file");
        return found->second;
    }
    std::string nameOf(const std::string& path) const override { return start_ + path + end_; }

private:
    std::shared_ptr<const FilesByName> files_;
    /// Round the last step of games.zip(maze/maze.bas).
    std::string start_;
    std::string end_;
};

}  // namespace

std::string DiskFolder::read(const std::string& path) const {
    const std::filesystem::path file = folder_ / path;
    try {
        requireInside(file, folder_);
        if (isDevice(file)) throw FileError(file, "it is not a plain file");
        return readFile(file);
    } catch (const FileError& error) {
        throw std::runtime_error(error.cause());
    }
}

std::string DiskFolder::nameOf(const std::string& path) const { return (folder_ / path).string(); }

void shareFolders(source::Contents& archive) {
    const auto files = std::make_shared<FilesByName>();
    for (source::Medium& medium : archive.media) {
        files->emplace(medium.name, medium.bytes);
        medium.folder = std::make_shared<ArchiveFolder>(files, medium);
    }
}

}  // namespace inkey::system
