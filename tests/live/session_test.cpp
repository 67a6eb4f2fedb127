// The prompt with its files, over more than one sitting.
#include <fmt/format.h>

#include <chrono>

#include "tests/live/desk.hpp"

namespace inkey::tests {
namespace {

using Names = std::set<std::string>;

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace

TEST_CASE("the castle is typed in over three days, and a game outlives BREAK") {
    const source::Loaded book = source::loadFile(INKEY_SOURCE_DIR "/programs/castle.bas");
    const auto part = [&](int from, int upTo) {
        std::string text;
        for (const syntax::Line& line : book.program.program.lines)
            if (line.number >= from && line.number < upTo) text += fmt::format("{} {}\n", line.number, line.text);
        return text;
    };
    const Folder folder;
    CHECK(Desk(folder).type("microsoft\n" + part(0, 100) + "save \"castle\"\nquit\n").hasEnded);
    CHECK(Desk(folder, "castle.bas").type(part(100, 4000) + "SAVE \"castle.bas\"\nquit\n").hasEnded);

    Desk desk(folder);
    CHECK(desk.type("load \"castle\"\n").shows("of Microsoft BASIC"));
    desk.type(part(4000, 65529) + "save \"castle\"\n");
    CHECK(folder.read("castle.bas").ends_with(part(0, 65529)));
    CHECK(folder.names() == Names{"castle.bas"});

    CHECK(desk.type("run\n").type("ANN\n").shows("What now"));
    CHECK(desk.escape().shows("STOP in INPUT"));
    CHECK(desk.type("list 100-200\ncont\n").type("Q\n").shows("You give up, ANN."));
}

TEST_CASE("a saved program opens in its own dialect, however few lines it has") {
    for (const std::string lines : {"10 DIM A(19,7)\n", "10 PRINT 1=1\n20 REM\n"}) {
        const Folder folder;
        Desk(folder).type("sinclair\n" + lines + "SAVE \"s.bas\"\nmicrosoft\nSAVE \"m\",A\n");
        CHECK(Desk(folder, "m.bas").program().dialect == syntax::Dialect::microsoft);
        Desk desk(folder);
        CHECK(desk.type("LOAD \"m\"\n").program().dialect == syntax::Dialect::microsoft);
        CHECK(desk.type("LOAD \"s\"\n").program().dialect == syntax::Dialect::sinclair);
    }
}

TEST_CASE("a program that was started from a text file is saved after BREAK") {
    const Folder folder;
    folder.write("game.bas", "# Notes.\n\n10 PRINT 1\n20 PAUSE 0: GO TO 20\n");
    CHECK(Desk(folder, "game.bas").escape().type("30 stop\nSAVE \"new.bas\"\nquit\n").hasEnded);
    CHECK(folder.read("new.bas") == "# Notes.\n\n10 PRINT 1\n20 PAUSE 0: GO TO 20\n30 STOP\n");
}

TEST_CASE("a file that is saved again in the other dialect opens in that one") {
    const Folder folder;
    folder.write("a.bas", "10 PRINT 1=1\n");
    Desk(folder, "a.bas").type("microsoft\nSAVE \"a\"\n");
    CHECK(Desk(folder, "a.bas").program().dialect == syntax::Dialect::microsoft);
    Desk(folder, "a.bas").type("sinclair\nSAVE \"a.bas\"\n");
    CHECK(Desk(folder, "a.bas").program().dialect == syntax::Dialect::sinclair);
}

TEST_CASE("EDIT and ENTER change no byte of a line") {
    const Folder folder;
    folder.write("a.bas", "10 LET ink=2^3: PRINT \"£©\\a\\::\\{16}\\{2}\\{245}\\\\\";ink: REM \\b £\n");
    Desk desk(folder, "a.bas");
    const std::string before = desk.program().lines.at(0).text;
    CHECK(desk.type("edit 10\n\n").program().lines.at(0).text == before);
    CHECK(desk.shows("10>LET"));
}

TEST_CASE("text is saved and loaded under a name of any length") {
    const Folder folder;
    Desk desk(folder);
    desk.type("10 print 1\nSave \"My adventure 1.bas\" \n10 print 2\nsave \"My adventure 2.bas\"\n");
    CHECK(desk.type("20 SAVE \"later.bas\"\n20\nload \"My adventure 1.bas\"\n").shows("PRINT 1"));
    CHECK(desk.type("load \"My adventure 2.bas\"\n").shows("PRINT 2"));
    CHECK(folder.names().size() == 2);
}

TEST_CASE("a SAVE or a LOAD that fails says why, and changes nothing") {
    const Folder folder;
    std::filesystem::create_directory(folder.path / "d.bas");
    folder.write("bad.bas", "10 PLOT 1,1\n20 PLOT\n");
    Desk desk(folder);
    desk.type("microsoft\n10 A=1\n");
    CHECK(desk.type("save \"d\"\n").shows("plain files"));
    CHECK(desk.escape().type("load \"none\"\n").shows("no file none.bas"));
    CHECK(desk.escape().type("load \"bad\"\n").shows(":2:"));
    CHECK(desk.program().lines.size() == 1);
    CHECK(has(folder.read("unsaved.bas"), "10 A=1"));
}

TEST_CASE("MERGE adds a file's lines, and RUN may name a file") {
    const Folder folder;
    folder.write("more.bas", "20 PRINT 6*7\n");
    Desk desk(folder);
    CHECK(desk.type("microsoft\n10 A=1\nmerge \"more\"\n").shows("2 lines of Microsoft"));
    CHECK(desk.type("run \"more\"\n").shows("42"));
}

TEST_CASE("leaving with typed lines is warned of once, until they are saved") {
    const Folder folder;
    CHECK(Desk(folder).type("print 1\n").send({screen::Command::quit}).hasEnded);
    CHECK(Desk(folder).type("10 print 1\nsave \"t\"\n").type(" ").send({screen::Command::quit}).hasEnded);
    CHECK(folder.names() == Names{"t.tap"});

    Desk desk(folder);
    CHECK(desk.send({screen::Paste{"10 go to 10\n"}, screen::Command::quit}).shows("not saved"));
    CHECK(desk.send({screen::Paste{"20 rem two\nrun\n"}}, 1).send({screen::Command::quit}).shows("not saved"));
    CHECK(desk.type("quit\n").hasEnded);
    CHECK(folder.read("unsaved.bas").ends_with("10 GO TO 10\n20 REM two\n"));
    CHECK(Desk(folder).shows("LOAD \"unsaved.bas\""));
}

TEST_CASE("whatever takes unsaved lines away says where they are") {
    for (const std::string commands :
         {"new\n", "load \"b\"\n", "load \"b.bas\"\n", "merge \"b\"\n", "delete 5-\n", "randomize usr 0\n",
          "20 new\nrun\n", "microsoft\nnew\n", "microsoft\nload \"b\"\n", "microsoft\nmerge \"b\"\n"}) {
        INFO(commands);
        const Folder folder;
        folder.write("b.bas", "10 REM other\n");
        folder.write("unsaved.bas", "10 REM yesterday\n");
        Desk desk(folder);
        CHECK(desk.type("10 rem mine\n" + commands).shows("in unsaved-2.bas"));
        desk.type("10 rem next\nsave \"c.bas\"\n");
        CHECK(has(folder.read("unsaved-2.bas"), " mine"));
        CHECK(folder.names() == Names{"b.bas", "c.bas", "unsaved.bas", "unsaved-2.bas"});
    }
}

TEST_CASE("--watch leaves typed lines in the recovery file") {
    const Folder folder;
    folder.write("w.bas", "10 REM one\n");
    Desk desk(folder, "w.bas", {.watch = true});
    desk.type("20 rem typed\n");
    folder.write("w.bas", "10 PRINT \"second\"\n");
    for (int look = 0; look < 500 && !desk.send({}).shows("second"); ++look)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    CHECK(desk.shows("in unsaved.bas"));
    CHECK(has(folder.read("unsaved.bas"), "20 REM typed"));
}

TEST_CASE("the status keeps a report's cause until the program changes") {
    const Folder folder;
    folder.write("gap.bas", "10 A=1: GOSUB 50\n20 END\n");
    Desk desk(folder, "gap.bas");
    CHECK(has(desk.type("list\n").title, "50"));
    CHECK_FALSE(has(desk.type("50 RETURN\n").title, "50"));
}

TEST_CASE("HELP names the other dialect, the games and the way out") {
    const Folder folder;
    Desk desk(folder);
    CHECK(desk.shows("HELP"));
    desk.type("help\n");
    for (const char* offer : {"MICROSOFT", "inkey games", "QUIT"}) CHECK(desk.shows(offer));
    CHECK(desk.type("quit\n").hasEnded);
}

}  // namespace inkey::tests
