#include "interpreter/hosts/system/writing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

#include "interpreter/hosts/system/child_process.hpp"
#include "interpreter/hosts/system/disk.hpp"
#include "interpreter/hosts/system/files.hpp"
#include "interpreter/syntax/wording.hpp"
#include "interpreter/tape/tape_file.hpp"

namespace inkey::system {
namespace {

namespace fs = std::filesystem;
using tape::Format;

/// Room for the longest recording of sound.
constexpr std::size_t kLargestOldFile = std::size_t{256} << 20;
constexpr std::string_view kTemporaryStart = ".inkey-";

/// A library that hashes in another way only finds no receipts, and so keeps the file.
using Digest = std::size_t;
Digest digestOf(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

/// The maker of each piece.
using Receipts = std::map<Digest, Digest>;

Receipts receiptsOn(const fs::path& file) {
    Receipts receipts;
    std::istringstream note(readNote(file));
    for (Digest piece = 0, maker = 0; note >> std::hex >> piece >> maker;) receipts[piece] = maker;
    return receipts;
}

std::set<Digest> piecesOf(std::string_view bytes, const fs::path& name) {
    std::set<Digest> pieces;
    if (tape::formatOf(name).id == Format::tap && !bytes.starts_with("ZXTape!")) {
        const tape::TapeFile file = tape::decodeTape(bytes);
        for (const tape::Block& block : file.tape)
            if (!tape::readHeader(block) && !block.data.empty()) pieces.insert(digestOf(block.data));
        bytes.remove_prefix(file.wholeSize);
    }
    if (!bytes.empty()) pieces.insert(digestOf(bytes));
    return pieces;
}

/// Clears away what a process that was killed in the middle of a write has left. Once is enough for a folder.
void sweep(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> swept;
    if (const std::scoped_lock lock(mutex); !swept.insert(folder).second) return;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(kTemporaryStart) || !name.ends_with(".tmp")) continue;
        const std::string rest = name.substr(kTemporaryStart.size());
        const std::optional<int> process = syntax::wholeNumber<int>(rest.substr(0, rest.find('-')));
        if (std::error_code ignored; process > 0 && !isAlive(*process)) fs::remove(entry->path(), ignored);
    }
}

[[noreturn]] void refuseToReplace(const fs::path& path, std::string_view what) {
    throw FileError(path,
                    fmt::format("this is {}, and the output would replace it: give the output another name", what));
}

void checkWritten(const fs::path& path, std::error_code error) {
    if (error) throw FileError(path, "cannot write it: " + error.message());
}

class Replacement {
public:
    Replacement(const fs::path& path, std::string_view bytes, const Maker& maker)
        : path_(path), bytes_(bytes), maker_(maker) {
        std::error_code error;
        const fs::file_status status = fs::status(target_, error);
        if (!status_known(status)) checkWritten(path, error);
        if (!exists(status)) return;
        if (!canWrite(target_)) checkWritten(path, std::make_error_code(std::errc::permission_denied));
        permissions_ = status.permissions();
        old_ = peekAtFile(path, kLargestOldFile);
        oldPieces_ = piecesOf(old_, target_);
        receipts_ = receiptsOn(target_);
    }

    bool losesSomething() const {
        // A golden is only what its test last showed.
        if (maker_.edits == old_ || tape::formatOf(target_).id == Format::golden) return false;
        return std::ranges::any_of(oldPieces_, [&](Digest piece) {
            const bool isOwn = receipts_.contains(piece) && receipts_.at(piece) == digestOf(maker_.name);
            return !isOwn && !newPieces_.contains(piece) && piece != digestOf(maker_.edits.value_or(""));
        });
    }

    /// Under the first name that is free, unless an earlier copy is just the same.
    fs::path keepOld() const {
        for (int number = 1;; ++number) {
            fs::path copy = fs::path(target_) += fmt::format(".~{}~", number);
            std::error_code error = createFile(copy, old_, permissions_);
            if (error != std::errc::file_exists)
                checkWritten(copy, error);
            else if (fs::is_symlink(copy, error) || fs::file_size(copy, error) != old_.size() ||
                     peekAtFile(copy, kLargestOldFile) != old_)
                continue;
            return copy;
        }
    }

    void write() const {
        static std::atomic<unsigned> serial;
        const fs::path folder = realPath(target_.parent_path());
        sweep(folder);
        fs::path temporary;
        std::error_code error;
        do {
            temporary = folder / fmt::format("{}{}-{}.tmp", kTemporaryStart, ownProcess(), serial++);
            error = createFile(temporary, bytes_, permissions_);
        } while (error == std::errc::file_exists);
        checkWritten(path_, error);
        writeNote(temporary, newReceipts());
        fs::rename(temporary, target_, error);
        if (std::error_code ignored; error) fs::remove(temporary, ignored);
        checkWritten(path_, error);
    }

private:
    /// A piece that was there already stays its old maker's, or nobody's.
    std::string newReceipts() const {
        std::string note;
        for (const Digest piece : newPieces_) {
            if (oldPieces_.contains(piece) ? !receipts_.contains(piece) : maker_.name.empty()) continue;
            note += fmt::format("{:x} {:x}\n", piece,
                                oldPieces_.contains(piece) ? receipts_.at(piece) : digestOf(maker_.name));
        }
        return note;
    }

    const fs::path& path_;
    std::string_view bytes_;
    const Maker& maker_;
    fs::path target_ = behindLinks(path_);
    std::set<Digest> newPieces_ = piecesOf(bytes_, target_);
    std::optional<fs::perms> permissions_;
    std::string old_;
    std::set<Digest> oldPieces_;
    Receipts receipts_;
};

}  // namespace

std::string writeFile(const fs::path& path, std::string_view bytes, const Maker& maker) {
    if (isWrittenInPlace(path)) {
        checkWritten(path, writeInPlace(path, bytes));
        return "";
    }
    if (!maker.edits && wasRead(path)) refuseToReplace(path, "an input");
    const Replacement replacement(path, bytes, maker);
    const fs::path kept = replacement.losesSomething() ? replacement.keepOld() : "";
    replacement.write();
    if (kept.empty()) return "";
    return fmt::format("the old {} is kept as {}", path.filename().string(), kept.lexically_normal().string());
}

void checkOutputs(const std::vector<Output>& outputs, const std::vector<fs::path>& inputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const fs::path& path = output->path;
        if (path.empty() || isWrittenInPlace(path)) continue;
        std::error_code error;
        const auto isThis = [&](const fs::path& other) {
            return !other.empty() && (fs::equivalent(path, other, error) || realPath(path) == realPath(other));
        };
        if (std::ranges::any_of(inputs, isThis)) refuseToReplace(path, "an input");
        if (std::ranges::any_of(outputs.begin(), output, isThis, &Output::path))
            throw FileError(path, "two outputs have this name, and one would replace the other");
        const Format& format = tape::formatOf(realPath(path));
        const bool isTest = format.id == Format::play || format.id == Format::golden;
        if ((format.holdsProgram() || isTest) && format.holds != output->holds && fs::exists(path, error) &&
            !fs::is_empty(path, error))
            refuseToReplace(path, isTest ? "part of a test" : "a program");
    }
}

}  // namespace inkey::system
