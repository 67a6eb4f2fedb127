// Whatever rename and renumber agree to do, a program must leave the screen that it left before.
#include <fmt/format.h>

#include <random>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/tools/editor/numbering.hpp"
#include "interpreter/tools/editor/rename.hpp"
#include "interpreter/tools/editor/symbols.hpp"
#include "interpreter/tools/golden/script_runner.hpp"
#include "tests/editor/marked.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::editor {
namespace {

/// In each, {0} is a later line, {1} a subroutine, {2} a line of DATA and {3} a digit.
using Forms = std::vector<std::string>;

struct Language {
    std::string start;
    Forms statements;
    std::string stop;
    std::string subroutine;
    std::string label;  ///< Of the first subroutine.
};

const Language kSinclair = {
    R"(LET a=1: LET my n=2: LET x=3: LET a$="ab": DIM a(9): LET draw={1}: DEF FN f(x,y$)=x*a+LEN y$)",
    {"LET a=a+{3}: PRINT a;A$;", "IF a>{3} THEN GO TO {0}", "goto VAL \"{0}\"", "GO SUB {1}: GO SUB draw",
     "RESTORE {2}: READ myn: PRINT My N;", "FOR i=1 TO {3}: LET a(i)=i+x: \\\n  PRINT a(i);: NEXT i",
     "PRINT FN f(my n,a$);VAL \"a+x\";\"a x {0}\";", "IFa<xTHENPRINTx;:GOTO{0}", "REM GO TO {0}: a",
     "LET a$=a$( TO 1)+STR$ {0}: PRINT INK 2;a$;", "GO TO {0}.2", "IF x=a THEN PRINT a(a*99)",
     "GO SUB @sub: PRINT \"\\@sub\";", R"(PRINT "\a\::£";a;"\{{i2}}";x;: GO TO {0})"},
    "STOP",
    "LET x=x+{3}: PRINT \"s\";x;: RETURN",
    "@sub: "};

const Language kMicrosoft = {
    R"(A=1: N2=2: X=3: A$="AB": DIM A(9): DEF FNF(X)=X*A: RESTORE {2})",
    {"A=A+{3}: PRINT A;a$;", "IF A>{3} THEN {0} ELSE X=X+1", "ON X-2 GOTO {0},{0}", "GOSUB {1}: ON 1 GOSUB {1}",
     "RESTORE {2}: READ N2: PRINT N2;", "FORI=1TO{3}:A(I)=I+X:NEXT:PRINTA(1);", "PRINT FNF(N2);LEFT$(A$,1);",
     "IFA<XTHEN{0}", "' GOTO {0}"},
    "END",
    "X=X+{3}: PRINT \"S\";X;: RETURN",
    ""};

const std::vector<std::string> kNames = {"b",     "x",   "y",     "i",   "Z",  "total", "ink",
                                         "int x", "to2", "score", "a b", "fn", "rem a", "e1"};

class Trial {
public:
    explicit Trial(unsigned seed) : random_(seed) {}

    /// It only jumps forwards, so it ends.
    std::string program(const Language& language) {
        constexpr int kStatements = 10;
        std::vector<int> numbers = {below(9) + 1};
        while (numbers.size() < kStatements + 6) numbers.push_back(numbers.back() + 1 + below(30));
        Forms forms = {language.start};
        while (forms.size() <= kStatements) forms.push_back(oneOf(language.statements));
        forms.insert(forms.end(), {language.stop, language.label + language.subroutine, language.subroutine,
                                   "DATA {3}", "DATA {3}0"});
        std::string text;
        for (int line = 0; line < std::ssize(forms); ++line) {
            const int later = numbers[line <= kStatements ? line + 1 + below(kStatements + 1 - line) : 0];
            text += fmt::format("{:4} ", numbers[line]) +
                    fmt::format(fmt::runtime(forms[line]), later, numbers[kStatements + 2 + below(2)],
                                numbers[kStatements + 4 + below(2)], 1 + below(9)) +
                    (below(5) == 0 ? "\n# a 10\n" : "\n");
        }
        return text;
    }

    TextEdits renaming(const Document& document) {
        try {
            return rename(document, oneOf(findMentions(document)).range.begin, oneOf(kNames));
        } catch (const driver::UserError&) {
            return {};
        }
    }

    TextEdits renumbering(const Document& document) {
        const int lines = static_cast<int>(document.lines().size());
        const std::size_t begin = below(lines);
        const convert::LineSelection some{begin, begin + 1 + below(lines - static_cast<int>(begin))};
        const convert::TextRenumbering result =
            below(2) == 0 ? convert::renumberText(document.loaded(), spreadOut(document, some), some)
                          : convert::renumberText(document.loaded(), {1 + below(500), 1 + below(100)});
        CHECK(format(result.diagnostics) == "");
        return result.edits;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    template <typename Choice>
    Choice oneOf(const std::vector<Choice>& choices) {
        return choices[random_() % choices.size()];
    }

    std::mt19937 random_;
};

golden::Snapshot screenOf(const std::string& program) {
    return golden::placelessSnapshot(tests::Spectrum(program).run().machine, "");
}

}  // namespace

TEST_CASE("renaming and renumbering leave the screen as it was, line numbers in reports aside") {
    constexpr unsigned kSeeds = 100;
    int renamed = 0;
    int renumbered = 0;
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        Trial trial(seed);
        const std::string original = trial.program(seed % 3 == 0 ? kMicrosoft : kSinclair);
        std::string text = original;
        for (int round = 0; round < 4; ++round) {
            const Document document{Text(text)};
            const TextEdits edits = round % 2 == 0 ? trial.renaming(document) : trial.renumbering(document);
            (round % 2 == 0 ? renamed : renumbered) += !edits.empty();
            text = applyEdits(text, edits);
        }
        REQUIRE_MESSAGE((screenOf(text) == screenOf(original)), fmt::format("{}became\n{}", original, text));
    }
    CHECK(renamed > kSeeds / 3);
    CHECK(renumbered > kSeeds);
}

}  // namespace inkey::editor
