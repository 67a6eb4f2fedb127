#include "interpreter/source/files.hpp"

#include <sys/resource.h>

#include <array>
#include <csignal>

#include "interpreter/source/tape_folder.hpp"
#include "tests/source/loading.hpp"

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

Tape namedTape(const std::string& name) { return tapeOf("#program " + name + "\n10 REM " + name); }

}  // namespace

TEST_CASE("a write keeps the file's permissions and its links") {
    const ScratchFolder folder;
    writeAtomically(folder.path / "file", "old");
    fs::permissions(folder.path / "file", fs::perms::owner_all);
    fs::create_symlink("file", folder.path / "link");
    writeAtomically(folder.path / "link", "new");
    CHECK(readFile(folder.path / "file") == "new");
    CHECK(fs::status(folder.path / "file").permissions() == fs::perms::owner_all);
    CHECK(fs::is_symlink(folder.path / "link"));
    CHECK(filesIn(folder.path) == 2);
}

TEST_CASE("a write that fails leaves the old file whole") {
    const ScratchFolder folder;
    writeAtomically(folder.path / "file", "old");
    const auto writeTooMuch = [&] {
        const SmallDisk disk(10);
        writeAtomically(folder.path / "file", std::string(100, 'x'));
    };
    CHECK_THROWS_WITH_AS(writeTooMuch(), doctest::Contains("file: cannot write it"), FileError);
    CHECK(readFile(folder.path / "file") == "old");
    CHECK(filesIn(folder.path) == 1);
    CHECK_THROWS_AS(writeAtomically(folder.path / "no" / "file", "x"), FileError);
    CHECK_THROWS_AS(writeAtomically(folder.path, "x"), FileError);
}

TEST_CASE("a pipe is written directly") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    writeAtomically("/dev/fd/" + std::to_string(ends[1]), "through");
    close(ends[1]);
    CHECK(readFile("/dev/fd/" + std::to_string(ends[0])) == "through");
    close(ends[0]);
}

TEST_CASE("a read has a limit") {
    const ScratchFolder folder;
    writeAtomically(folder.path / "file", "1234");
    CHECK(readFile(folder.path / "file", 4) == "1234");
    CHECK_THROWS_WITH(readFile(folder.path / "file", 3), doctest::Contains("the limit is 3 bytes"));
}

TEST_CASE("no name reaches outside the folder") {
    CHECK(fileStemFor("my game.1  ") == "my game.1");
    CHECK(fileStemFor("../%\x90") == "%2E.%2F%25%90");
    CHECK(fileStemFor(" ") == "%20");
    const ScratchFolder folder;
    TapeFolder tapes(folder.path / "tapes");
    tapes.save("../out", namedTape("../out"));
    CHECK(filesIn(folder.path / "tapes") == 1);
    CHECK(tapes.find("../out", Header::Kind::program) == namedTape("../out"));
}

TEST_CASE("SAVE replaces neither the running source nor what a link points to") {
    const ScratchFolder folder;
    writeAtomically(folder.path / "game.tap", "source");
    writeAtomically(folder.path / "other", "other");
    fs::create_symlink("other", folder.path / "link.tap");
    TapeFolder tapes(folder.path, folder.path / "." / "game.tap");
    CHECK_THROWS_AS(tapes.save("game", namedTape("game")), FileError);
    CHECK_THROWS_AS(tapes.save("link", namedTape("link")), FileError);
    CHECK(readFile(folder.path / "game.tap") == "source");
    CHECK(readFile(folder.path / "other") == "other");
}

TEST_CASE("LOAD finds a file of that name, a header in another tape, or a text") {
    const ScratchFolder folder;
    Tape two = namedTape("a");
    for (const Block& block : namedTape("b")) two.push_back(block);
    writeAtomically(folder.path / "both.tzx", encodeTape(two, TapeFormat::tzx));
    writeAtomically(folder.path / "bad.tap", "junk");
    writeAtomically(folder.path / "text.bas", "10 REM text");
    TapeFolder tapes(folder.path);
    CHECK(tapes.find("b", Header::Kind::program) == namedTape("b"));
    CHECK(tapes.find("text", Header::Kind::program) == namedTape("text"));
    CHECK(tapes.find("both", Header::Kind::program).value_or(Tape{}).size() == 4);
    CHECK(tapes.find("", Header::Kind::program) == two);
    CHECK_FALSE(tapes.find("b", Header::Kind::code));
    CHECK_THROWS_AS(tapes.find("bad", Header::Kind::program), FileError);
    CHECK_HAS(tapes.describeSearch("c", Header::Kind::code), "bytes named \"c\" in c.tap");
    tapes.save("z", namedTape("z"));
    CHECK(tapes.find("", Header::Kind::program) == namedTape("z"));
}

TEST_CASE("tapes in memory hide those beneath and leave them alone") {
    MemoryTapes beneath;
    beneath.save("a", namedTape("a"));
    MemoryTapes tapes(&beneath);
    tapes.save("b", namedTape("b"));
    CHECK(tapes.find("a", Header::Kind::program) == namedTape("a"));
    CHECK(tapes.find("", Header::Kind::program) == namedTape("b"));
    CHECK_FALSE(beneath.find("b", Header::Kind::program));
}
