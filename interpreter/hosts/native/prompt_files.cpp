#include "interpreter/hosts/native/prompt_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/convert/text_writer.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/hosts/system/writing.hpp"
#include "interpreter/tape/file_names.hpp"
#include "interpreter/tape/formats.hpp"

namespace inkey::native {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecoveryStem = "unsaved";

/// Links are passed over, since they may lead out of the folder.
fs::path newestOf(std::vector<fs::path> paths) {
    std::error_code ignored;
    std::erase_if(paths,
                  [&](const fs::path& path) { return !fs::is_regular_file(fs::symlink_status(path, ignored)); });
    const auto timeOf = [&](const fs::path& path) { return fs::last_write_time(path, ignored); };
    return paths.empty() ? fs::path() : std::ranges::max(paths, {}, timeOf);
}

}  // namespace

void PromptFiles::save(std::string_view name, const syntax::Program& program) {
    // A SAVE to its name makes it the person's own file.
    if (!written_.empty() && recoveries_.back().filename() == name) {
        recoveries_.pop_back();
        leaveRecovery();
    }
    const std::size_t length = std::min(name.rfind('.'), tape::Header::kNameLength);
    job_.notify(job_.tapes().saveText(name, {program, std::string(name.substr(0, length))}));
}

void PromptFiles::noteLoaded(const syntax::Program& program) {
    job_.tapes().follow({});
    job_.tapes().follow(program);
}

std::optional<source::Loaded> PromptFiles::load(std::string_view name, std::optional<syntax::Dialect> dialect) {
    const RunOptions& options = job_.options();
    const std::string file = system::allowedFileName(tape::fileNameFor(name));
    for (const fs::path& folder : {options.tapeFolder, options.file.parent_path()}) {
        const fs::path path = tape::formatOf(file).holdsProgram()
                                  ? newestOf({folder / file})
                                  : newestOf({folder / (file + ".bas"), folder / (file + ".tap")});
        if (!path.empty()) return source::loadFile(path.lexically_normal(), {.dialect = dialect});
        if (options.file.empty()) break;
    }
    return std::nullopt;
}

std::string PromptFiles::writeRecovery(const syntax::Program& program) {
    if (!keepsRecovery_) return {};
    const fs::path path = written_.empty() ? freeRecovery() : recoveries_.back();
    source::Loaded loaded{{program, std::string(kRecoveryStem)}};
    std::string text = convert::writeText(loaded);
    std::error_code ignored;
    fs::create_directories(job_.options().tapeFolder, ignored);
    if (const std::string notice = system::writeFile(path, text, {.edits = written_}); !notice.empty())
        job_.notify(notice);
    if (std::exchange(written_, std::move(text)).empty()) recoveries_.push_back(path);
    return path.filename().string();
}

void PromptFiles::removeRecovery() {
    const std::string written = std::exchange(written_, {});
    if (written.empty()) return;
    // If anything else has been written there since, it is no longer ours to remove.
    std::error_code error;
    const fs::path& path = recoveries_.back();
    if (fs::file_size(path, error) == written.size() && system::peekAtFile(path, written.size()) == written)
        fs::remove(path, error);
    recoveries_.pop_back();
}

fs::path PromptFiles::freeRecovery() const {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        const std::string name =
            fmt::format("{}{}.bas", kRecoveryStem, number == 1 ? "" : fmt::format("-{}", number));
        fs::path path = (job_.options().tapeFolder / name).lexically_normal();
        if (!fs::exists(fs::symlink_status(path, ignored))) return path;
    }
}

std::string PromptFiles::newestRecovery() const {
    std::vector<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(job_.options().tapeFolder, error), end; entry != end; entry.increment(error))
        if (entry->path().filename().string().starts_with(kRecoveryStem) && entry->path().extension() == ".bas")
            found.push_back(entry->path());
    return newestOf(std::move(found)).filename().string();
}

}  // namespace inkey::native
