#include "interpreter/hosts/system/files.hpp"

#include <sys/resource.h>

#include <array>
#include <csignal>

#include "interpreter/hosts/system/tape_folder.hpp"
#include "interpreter/tape/file_names.hpp"
#include "tests/source/loading.hpp"

using namespace inkey;
using namespace inkey::source;
namespace fs = std::filesystem;

namespace {

std::ptrdiff_t filesIn(const fs::path& folder) {
    return std::distance(fs::recursive_directory_iterator(folder), {});
}

/// Makes writes fail past a size, as a full disk does.
class SmallDisk {
public:
    explicit SmallDisk(rlim_t size) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit small{size, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~SmallDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit usual_{};
    void (*handler_)(int);
};

void overwrite(const fs::path& path, std::string_view bytes) {
    const std::string notice = system::writeFile(path, bytes, {"a test", ""});
    CHECK(notice.empty());
}

tape::Tape namedTape(const std::string& name) { return tapeOf("#program " + name + "\n10 REM " + name); }

}  // namespace

TEST_CASE("a write keeps the file's permissions and its links") {
    const ScratchFolder folder;
    overwrite(folder.path / "file", "old");
    fs::permissions(folder.path / "file", fs::perms::owner_all);
    fs::create_symlink("file", folder.path / "link");
    overwrite(folder.path / "link", "new");
    CHECK(system::readFile(folder.path / "file") == "new");
    CHECK(fs::status(folder.path / "file").permissions() == fs::perms::owner_all);
    CHECK(fs::is_symlink(folder.path / "link"));
    CHECK(filesIn(folder.path) == 2);
}

TEST_CASE("a write that fails leaves the old file whole") {
    const ScratchFolder folder;
    overwrite(folder.path / "file", "old");
    const auto writeTooMuch = [&] {
        const SmallDisk disk(10);
        overwrite(folder.path / "file", std::string(100, 'x'));
    };
    CHECK_THROWS_WITH_AS(writeTooMuch(), doctest::Contains("file: cannot write it"), system::FileError);
    CHECK(system::readFile(folder.path / "file") == "old");
    CHECK(filesIn(folder.path) == 1);
    CHECK_THROWS_AS(overwrite(folder.path / "no" / "file", "x"), system::FileError);
    CHECK_THROWS_AS(overwrite(folder.path, "x"), system::FileError);
}

TEST_CASE("a pipe is written directly") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    overwrite("/dev/fd/" + std::to_string(ends[1]), "through");
    close(ends[1]);
    CHECK(system::readFile("/dev/fd/" + std::to_string(ends[0])) == "through");
    close(ends[0]);
}

TEST_CASE("a read has a limit") {
    const ScratchFolder folder;
    overwrite(folder.path / "file", "1234");
    CHECK(system::readFile(folder.path / "file", 4) == "1234");
    CHECK_THROWS_WITH(system::readFile(folder.path / "file", 3), doctest::Contains("the limit is 3 bytes"));
}

TEST_CASE("no name reaches outside the folder") {
    CHECK(tape::fileStemFor("my game.1  ") == "my game.1");
    CHECK(tape::fileStemFor("../%\x90") == "%2E.%2F%25%90");
    CHECK(tape::fileStemFor(" ") == "%20");
    const ScratchFolder folder;
    system::TapeFolder tapes(folder.path / "tapes");
    tapes.save("../out", namedTape("../out"));
    CHECK(filesIn(folder.path / "tapes") == 1);
    CHECK(tapes.find({tape::Header::Kind::program, "../out"}) == namedTape("../out"));
}

TEST_CASE("SAVE replaces neither the running source nor what a link points to") {
    const ScratchFolder folder;
    overwrite(folder.path / "game.bas", "source");
    overwrite(folder.path / "other", "other");
    fs::create_symlink("other", folder.path / "link.tap");
    system::TapeFolder tapes(folder.path, folder.path / "." / "game.bas");
    CHECK_THROWS_AS(tapes.save("game.bas", namedTape("game.bas")), system::FileError);
    CHECK_THROWS_AS(tapes.save("link", namedTape("link")), system::FileError);
    CHECK(system::readFile(folder.path / "game.bas") == "source");
    CHECK(system::readFile(folder.path / "other") == "other");
}

TEST_CASE("a program that came from a text file can be saved as text") {
    const ScratchFolder folder;
    const std::string listing = "10 PRINT 1\n20 PRINT 2\n30 PRINT 3\n40 PRINT 4\n";
    system::TapeFolder(folder.path).saveText("new.bas", {loadBytes(listing, "old.bas").program.program});
    CHECK(system::readFile(folder.path / "new.bas").ends_with(listing));
}

TEST_CASE("LOAD finds a file of that name, a header in another tape, or a text") {
    const ScratchFolder folder;
    tape::Tape two = namedTape("a");
    for (const tape::Block& block : namedTape("b")) two.push_back(block);
    overwrite(folder.path / "both.tzx", tape::encodeTape(two, tape::Format::tzx));
    overwrite(folder.path / "bad.tap", "junk");
    overwrite(folder.path / "text.bas", "10 REM text");
    system::TapeFolder tapes(folder.path);
    CHECK(tapes.find({tape::Header::Kind::program, "b"}) == namedTape("b"));
    CHECK(tapes.find({tape::Header::Kind::program, "text"}) == namedTape("text"));
    CHECK(tapes.find({tape::Header::Kind::program, "both"}).value_or(tape::Tape{}).size() == 4);
    CHECK(tapes.find({tape::Header::Kind::program, ""}) == two);
    CHECK_FALSE(tapes.find({tape::Header::Kind::code, "b"}));
    CHECK_THROWS_AS(tapes.find({tape::Header::Kind::program, "bad"}), system::FileError);
    CHECK_HAS(tapes.describeSearch({tape::Header::Kind::code, "c"}), "bytes named \"c\" in c.tap");
    tapes.save("z", namedTape("z"));
    CHECK(tapes.find({tape::Header::Kind::program, ""}) == namedTape("z"));
}

TEST_CASE("tapes in memory hide those beneath and leave them alone") {
    tape::MemoryTapes beneath;
    beneath.save("a", namedTape("a"));
    tape::MemoryTapes tapes(&beneath);
    tapes.save("b", namedTape("b"));
    CHECK(tapes.find({tape::Header::Kind::program, "a"}) == namedTape("a"));
    CHECK(tapes.find({tape::Header::Kind::program, ""}) == namedTape("b"));
    CHECK_FALSE(beneath.find({tape::Header::Kind::program, "b"}));
}
