// Random sittings at the prompt. Every line and every file has a mark of its own, and no mark may leave the folder
// unless the person has typed over its line or deleted it.
#include <fmt/format.h>

#include <map>
#include <random>

#include "interpreter/source/tape_program.hpp"
#include "interpreter/tape/tape_file.hpp"
#include "tests/live/desk.hpp"

namespace inkey::tests {
namespace {

/// Each line's number and its mark.
using Marks = std::map<int, std::string>;

std::string tapeOf(std::string_view text) {
    return tape::encodeTape(source::toTape(source::loadBytes(text, "x.bas").program));
}

class RandomTypist {
public:
    RandomTypist(syntax::Dialect dialect, std::string file, unsigned seed)
        : isSinclair_(dialect == syntax::Dialect::sinclair), file_(std::move(file)), random_(seed) {
        folder_.write("a.bas",
                      fmt::format("# A comment.\n10 {}: REM {}\n", isSinclair_ ? "CLS" : "A=1", newMark()));
        folder_.write("b.bas", fmt::format("20 REM {}\n", newMark()));
        folder_.write("a.tap", tapeOf(fmt::format("#program a\n10 REM {}\n", newMark())));
        folder_.write("c.tap", tapeOf(fmt::format("#program c\n30 REM {}\n", newMark())));
        sitDown();
    }

    void act() {
        const int choice = upTo(20);
        if (choice < 7) store();
        if (choice == 7) deleteLines();
        if (choice == 8) rearrange();
        if (choice == 9) look();
        if (choice == 10 || choice == 11) run();
        if (choice == 12 || choice == 13) saveAndCheck();
        if (choice >= 14 && choice < 18) useFile();
        if (choice == 18) startAfresh();
        if (choice == 19) sitDown();

        INFO(typed_);
        REQUIRE(marksOf(desk_->program()) == program_);
        std::string everything;
        for (const std::string& name : folder_.names()) everything += folder_.read(name);
        for (const std::string& mark : owed_) REQUIRE_MESSAGE(everything.find(mark) != std::string::npos, mark);
    }

private:
    static Marks marksOf(const syntax::Program& program) {
        Marks marks;
        for (const syntax::Line& line : program.lines) marks[line.number] = line.text.substr(line.text.rfind('['));
        return marks;
    }

    int upTo(int count) { return static_cast<int>(random_() % count); }
    std::string oneOf(const std::vector<std::string>& choices) { return choices[upTo(std::ssize(choices))]; }
    int lineNumber() { return 10 * (1 + upTo(6)); }
    std::string newMark() { return *owed_.insert(fmt::format("[{}]", ++marksMade_)).first; }

    /// Whatever the line starts is answered once, and then stopped.
    void enter(const std::string& line) {
        typed_ += line + '\n';
        desk_->send({screen::Paste{line + '\n'}}, 1);
        if (!desk_->machine().report) desk_->send({screen::Paste{"1\n"}}, 1);
        desk_->escape();
    }

    /// After a command whose result the model does not foretell.
    void follow() { program_ = marksOf(desk_->program()); }

    void forget(int number) {
        if (const auto line = program_.extract(number)) owed_.erase(line.mapped());
    }

    void sitDown() {
        typed_ += fmt::format("(inkey {})\n", file_);
        desk_.reset();
        desk_.emplace(folder_, file_, native::RunOptions{}, 1).escape();
        follow();
        enterDialect();
    }

    void enterDialect() {
        enter(isSinclair_ ? "SINCLAIR" : "MICROSOFT");
        follow();
    }

    void store() {
        const int number = lineNumber();
        std::vector<std::string> statements = {"PRINT 1", "INPUT A", "STOP", fmt::format("GO TO {}", lineNumber())};
        if (desk_->program().dialect == syntax::Dialect::sinclair)
            statements.insert(statements.end(), {"NEW", "SAVE \"c\"", "LOAD \"c\""});
        forget(number);
        program_[number] = newMark();
        const std::string statement = oneOf(statements);
        enter(fmt::format("{} {}: REM {}", number, statement, program_[number]));
    }

    void deleteLines() {
        const int first = lineNumber();
        const int last = first + 10 * upTo(3);
        for (int number = first; number <= last; ++number) forget(number);
        enter(first == last ? std::to_string(first) : fmt::format("DELETE {}-{}", first, last));
    }

    void rearrange() {
        const Marks before = program_;
        enter(oneOf({"RENUM", "RENUM 20,,20", "SINCLAIR", "MICROSOFT"}));
        follow();
        REQUIRE(std::ranges::equal(before, program_, {}, &Marks::value_type::second, &Marks::value_type::second));
    }

    void look() { enter(oneOf({"", "LIST", "LIST 20-40", "HELP", "EDIT 20", "AUTO 20\n", "PRINT (", "X=5"})); }

    void run() {
        enter(oneOf({"RUN", "RUN", "CONT", "GO TO 30"}));
        follow();
    }

    void saveAndCheck() {
        const std::string name = oneOf({"a.bas", "b.bas", "c.bas", "unsaved.bas"});
        enter(fmt::format("SAVE \"{}\"", name));
        const syntax::Program saved = source::loadFile(folder_.path / name).program.program;
        REQUIRE_MESSAGE(marksOf(saved) == program_, typed_);
        REQUIRE_MESSAGE(saved.dialect == desk_->program().dialect, typed_);
    }

    void useFile() {
        const std::string command = oneOf({"SAVE", "LOAD", "MERGE"});
        const Marks before = program_;
        enter(fmt::format("{} \"{}\"", command, oneOf({"a", "b", "c", "a.bas", "unsaved.bas", "none"})));
        follow();
        for (const auto& [number, mark] : before)
            if (command == "MERGE" && program_.at(number) != mark) owed_.erase(mark);
    }

    void startAfresh() {
        enter("NEW");
        program_.clear();
        enterDialect();
    }

    bool isSinclair_;
    std::string file_;
    std::mt19937 random_;
    Folder folder_;
    std::optional<Desk> desk_;
    Marks program_;
    std::set<std::string> owed_;
    int marksMade_ = 0;
    std::string typed_;
};

}  // namespace

TEST_CASE("random commands at the prompt lose no line and no file") {
    constexpr int kActs = 120;
    unsigned seed = 0;
    for (const syntax::Dialect dialect : {syntax::Dialect::sinclair, syntax::Dialect::microsoft}) {
        for (const char* file : {"a.bas", "a.tap", ""}) {
            RandomTypist typist(dialect, file, ++seed);
            for (int act = 0; act < kActs; ++act) typist.act();
        }
    }
}

}  // namespace inkey::tests
