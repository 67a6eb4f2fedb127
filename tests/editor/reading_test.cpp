#include "interpreter/syntax/keyword.hpp"
#include "interpreter/tools/debug/system_names.hpp"
#include "interpreter/tools/editor/highlight.hpp"
#include "interpreter/tools/editor/hover.hpp"
#include "interpreter/tools/editor/manual.hpp"
#include "interpreter/tools/editor/subroutines.hpp"
#include "interpreter/tools/editor/symbols.hpp"
#include "tests/editor/marked.hpp"

namespace inkey::editor {

TEST_CASE("positions count UTF-16 units, whatever the line ends") {
    const Text text("\uFEFFa£\r\n😀b\rc");
    CHECK(text.bytes() == " a£\n😀b\nc");
    CHECK(text.positionOf(text.bytes().find('b')) == Position{1, 2});
    CHECK(text.offsetOf(Position{1, 2}) == text.bytes().find('b'));
    CHECK(text.offsetOf(Position{0, 99}) == text.bytes().find('\n'));
    CHECK(text.offsetOf(Position{99, 0}) == text.bytes().size());
}

TEST_CASE("diagnostics have ranges and codes, and a bad line hides no other") {
    const auto ask = [](const Document& document, std::size_t) {
        std::vector<TextRange> ranges;
        std::string codes;
        for (const source::Diagnostic& diagnostic : document.diagnostics()) {
            ranges.push_back(diagnostic.range);
            codes.append(" ").append(diagnostic.code);
        }
        return shown(document, ranges) + codes;
    };
    checkEach(ask, {
                       {"|10 PRNT 1\n20 PRINT \"£\";my score : INK 2*6",
                        "10 [PRNT] 1\n20 PRINT \"£\";[my score] : INK [2*6] syntax unset-variable out-of-range"},
                       {"|10 PRINT (1", "10 PRINT ([1] syntax"},
                       {"|20 CLS\n10 CLS", "20 CLS\n[10] CLS reading"},
                       {"|@a: GO TO @nowhere", "@a: GO TO [@nowhere] syntax"},
                       {"|10 A=1: PRINT A; \\\n  LEFT$(B$,1)",
                        "10 [A]=1: PRINT A; \\\n  LEFT$([B$],1) reading unset-variable"},
                       {"|", ""},
                       {"|# Notes alone.\n", "# Notes alone.\n"},
                   });
}

TEST_CASE("going to a definition") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        return shown(document, definitionsAt(document, cursor));
    };
    checkEach(ask, {
                       {"10 GO TO 1|5\n20 CLS", "10 GO TO 15\n[20] CLS"},
                       {"10 LET draw=30: GO SUB dr|aw\n30 RETURN", "10 LET draw=30: GO SUB draw\n[30] RETURN"},
                       {"10 RESTORE VAL \"2|0\"\n20 DATA 1", "10 RESTORE VAL \"20\"\n[20] DATA 1"},
                       {"GO TO @e|nd\n@end:\nSTOP", "GO TO @end\n[@end]:\nSTOP"},
                       {"10 PRINT FN |f(1)\n20 DEF FN f(x)=x", "10 PRINT FN f(1)\n20 DEF FN [f](x)=x"},
                       {"10 LET x=1: DEF FN f(y,x)=|x", "10 LET x=1: DEF FN f(y,[x])=x"},
                       {"10 LET a=1: PRINT (\n20 INPUT A: DIM a(2): PRINT a|",
                        "10 LET [a]=1: PRINT (\n20 INPUT [A]: DIM a(2): PRINT a"},
                       {"10 DIM a(2): LET a(1)=1: PRINT |a(1)", "10 DIM [a](2): LET a(1)=1: PRINT a(1)"},
                       {"10 X=1:DEFFNAB(Y)=Y:IFX>FNA|B(1)THEN10", "10 X=1:DEFFN[AB](Y)=Y:IFX>FNAB(1)THEN10"},
                       {"10 X=1: ON X GOTO 10,2|0\n20 END", "10 X=1: ON X GOTO 10,20\n[20] END"},
                   });
}

TEST_CASE("finding references") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        std::vector<TextRange> ranges;
        for (const Mention& mention : referencesAt(document, cursor)) ranges.push_back(mention.range);
        return shown(document, ranges);
    };
    checkEach(ask, {
                       {"1|0 GO TO 10: RUN 10: PRINT 10", "[10] GO TO [10]: RUN [10]: PRINT 10"},
                       {"10 LET a|$=\"a$\": PRINT a$(1);a;VAL$ \"\"\"\"\"+a$\": REM a$",
                        "10 LET [a$]=\"a$\": PRINT [a$](1);a;VAL$ \"\"\"\"\"+[a$]\": REM a$"},
                       {"10 FOR|i=1TO9:PRINTi:NEXTi", "10 FOR[i]=1TO9:PRINT[i]:NEXT[i]"},
                   });
}

TEST_CASE("hovering") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        const std::optional<Hover> hover = hoverAt(document, cursor);
        return hover ? std::string(document.textOf(hover->range)) + '/' + hover->code + '/' + hover->text : "";
    };
    checkEach(ask, {
                       {"10 |cls: PRINT (", "cls/CLS/Clears the screen to the current PAPER."},
                       {"10 A$=\"\":IFL|EN(A$)THEN10", "LEN/LEN(text$)/The number of characters in a string."},
                       {"10 PRINT PEEK 236|73",
                        "23673/FRAMES+1/A system variable of 3 bytes, low byte first. The clock: the frames since "
                        "the machine started, at 50 a second."},
                       {"1|0 PRINT 1\n20 GO TO 10",
                        "10//Line 10 takes 13 bytes, of the program's 27. It is named at line 20."},
                       {"10 GO SUB 3|0\n20 REM ** Draw **\n30 RETURN", "30/30 RETURN/Line 30: Draw"},
                       {"10 LET n=5: PRINT |n", "n/LET n=5/A number, set at line 10."},
                       {"CLS\n@t|op: CLS", "@top//Line @top takes 6 bytes, of the program's 12."},
                       {"LET n=1\n@top: PRINT |n\nLET n=2", "n//A number, set at lines row 1, @top+1."},
                       {"10 PRINT \"PRI|NT\"", ""},
                   });
}

TEST_CASE("hovering over DATA draws its graphic") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        const std::string picture = hoverAt(document, cursor).value_or(Hover{}).picture;
        return picture.substr(0, picture.find('\n'));
    };
    checkEach(ask, {
                       {"10 DATA \"a\",BIN 10000001,0,0,|0,0,0,0,0", "██············██"},
                       {"10 DA|TA 128,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0", "██··············  ··············██"},
                       {"10 POKE USR \"a\",0\n20 DATA 192,0,0,0\n30 DATA 0,|0,0,0", "████············"},
                       {"10 DATA 1,|2,3", ""},
                       {"10 DATA 1,2,3,4,|5,6,7,300", ""},
                   });
}

TEST_CASE("the outline has the subroutines, the functions and the labels") {
    const auto ask = [](const Document& document, std::size_t) {
        std::string names;
        for (const Section& section : findSections(document))
            names += section.name + " to row " + std::to_string(document.text().rowOf(section.whole.end)) + ';';
        return names;
    };
    checkEach(ask,
              {
                  {"|10 GO SUB 100: GO SUB 200: DEF FN d()=1\n100 REM Draw\n110 IF 1 THEN RETURN\n120 RETURN\n130 "
                   "DATA 1\n# Waits. Then more.\n200 RETURN",
                   "FN d to row 0;100 Draw to row 3;200 Waits to row 6;"},
                  {"|@top: GO SUB @beep: GO TO @top\n@beep: BEEP 1,1\nRETURN", "@top to row 0;@beep to row 2;"},
              });
}

TEST_CASE("highlighting takes its words from the lexers") {
    const auto ask = [](const Document& document, std::size_t) {
        std::string text;
        for (const Highlight& part : highlight(document))
            text.append(1, "kfvnsclL."[static_cast<int>(part.kind)])
                .append(":")
                .append(document.textOf(part.range)) += ' ';
        return text;
    };
    checkEach(ask, {
                       {"|# a\n10 DEF FN f(x,y$)=x<=1: rem \"",
                        "c:# a l:10 k:DEF FN f:f .:( v:x .:, v:y$ .:) .:= v:x .:<= n:1 .:: k:rem c:\" "},
                       {"|@a: GO TO @a: PRINT INT \"b", "L:@a k:GO TO L:@a .:: k:PRINT f:INT s:\"b "},
                       {"|10 A=1:IFA>ATHEN10:DATA x y:'z",
                        "l:10 v:A .:= n:1 .:: k:IF v:A .:> v:A k:THEN n:10 .:: k:DATA s:x y .:: .:' c:z "},
                   });
}

TEST_CASE("every keyword and system variable has its page") {
    for (int code = codeOf(syntax::Keyword::spectrum); code <= codeOf(syntax::Keyword::copy); ++code) {
        const std::string keyword(spelling(static_cast<syntax::Keyword>(code)));
        CHECK_MESSAGE((keyword[0] < 'A' || findInManual(keyword, syntax::Dialect::sinclair)), keyword);
    }
    for (const debug::Field& field : debug::systemVariables())
        CHECK_MESSAGE(!field.meaning.empty(), std::string(field.name));
}

}  // namespace inkey::editor
