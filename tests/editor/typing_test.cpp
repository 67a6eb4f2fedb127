#include <algorithm>

#include "interpreter/tools/editor/completion.hpp"
#include "interpreter/tools/editor/fixes.hpp"
#include "interpreter/tools/editor/numbering.hpp"
#include "interpreter/tools/editor/signature.hpp"
#include "tests/editor/marked.hpp"

namespace inkey::editor {

TEST_CASE("completion offers what can stand at the cursor") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        const Completions completions = completeAt(document, cursor);
        const std::string typed = source::lowerCase(document.textOf(completions.range));
        std::string offered;
        for (const Completion& choice : completions.choices)
            if (source::lowerCase(choice.text).starts_with(typed) ||
                source::lowerCase(choice.detail).starts_with(typed))
                offered += choice.text + ';';
        return offered;
    };
    checkEach(ask, {
                       {"10 ra|", "RANDOMIZE;"},
                       {"10 CLS: IF 1 THEN go s|", "GO SUB;"},
                       {"10 LET Score=1\n20 PRINT 1+sc|", "Score;SCREEN$;"},
                       {"10 LET score=1: LET sc|", "score;"},
                       {"10 DEF FN f(x)=1: PRINT FN |", "f;"},
                       {"10 GO SUB |\n20 CLS\n30 REM Draw", "30;"},
                       {"@loop: CLS\nGO TO @l|", "@loop;"},
                       {"10 PRINT PEEK fra|", "23672;"},
                       {"10 NAME1$=\"\": GOTO 10\n20 PRINT LE|", "LEFT$;LEN;"},
                       {"10 PRINT \"a: pr|", ""},
                       {"10 REM pr|", ""},
                       {"# pr|", ""},
                       {"10 CLS\n2|", ""},
                   });
}

TEST_CASE("a signature marks the parameter at the cursor") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        const std::optional<Signature> signature = signatureAt(document, cursor);
        if (!signature) return std::string();
        return signature->form.text + '/' +
               std::string(signature->form.parameters[signature->parameter].of(signature->form.text));
    };
    checkEach(ask, {
                       {"10 BEEP |", "BEEP seconds,pitch/seconds"},
                       {"10 CLS: BEEP a(1,2),|", "BEEP seconds,pitch/pitch"},
                       {"10 PLOT INK 2,|", "PLOT x,y/x"},
                       {"10 PRINT AT 1,|", "AT row,column/column"},
                       {"10 PRINT AT 1,2;|", "PRINT items/items"},
                       {"10 PRINT ATTR (1,|", "ATTR (row,column)/column"},
                       {"10 FOR i=1 TO |", "FOR letter=first TO last [STEP step]/last"},
                       {"10 DEF FN f(x,y$)=1\n20 PRINT FN f(1,|", "FN f(x,y$)/y$"},
                       {"10 A=1: PRINT MID$(A$,2,|", "MID$(text$,start[,count])/count"},
                       {"10 CLS |", ""},
                   });
}

TEST_CASE("Enter gives the next line its number") {
    const auto ask = [](const Document& document, std::size_t cursor) {
        return applyEdits(document.text().bytes(), numberNewRow(document, document.text().rowOf(cursor)));
    };
    checkEach(ask, {
                       {"10 CLS\n|", "10 CLS\n20 "},
                       {"10 CLS\n|\n20 CLS", "10 CLS\n15 \n20 CLS"},
                       {"  90 CLS\n  |", "  90 CLS\n 100 "},
                       {"10 CLS: \\\n   CLS\n   |", "10 CLS: \\\n   CLS\n20 "},
                       {"10 CLS:\n|STOP", "10 CLS:\n20 STOP"},
                       {"10 CLS\n20 \n|", "10 CLS\n\n"},
                       {"10 CLS\n|\n11 CLS", "10 CLS\n\n11 CLS"},
                       {"10 CLS: \\\n|", "10 CLS: \\\n"},
                       {"9999 CLS\n|", "9999 CLS\n"},
                       {"@a: CLS\n|", "@a: CLS\n"},
                   });
}

TEST_CASE("the first quick fix") {
    const auto ask = [](const Document& document, std::size_t) {
        const std::vector<Fix> fixes = fixesFor(document, document.diagnostics().at(0));
        return fixes.empty() ? "" : source::applyEdits(document.text().bytes(), {fixes[0].edit});
    };
    checkEach(ask,
              {
                  {"|10 LET a=1: a=2: INK a", "10 LET a=1: LET a=2: INK a"},
                  {"|10 PRNT \"a\"", "10 PRINT \"a\""},
                  {"|10 INK 1: IF 1 THEN 10", "10 INK 1: IF 1 THEN GO TO 10"},
                  {"|@a: INK 1: IF 1 THEN @a", "@a: INK 1: IF 1 THEN GO TO @a"},
                  {"|@a: IF 1 GO TO @a", "@a: IF 1 THEN GO TO @a"},
                  {"|10 PRINT \"a", "10 PRINT \"a\""},
                  {"|10 PRINT (1+2", "10 PRINT (1+2)"},
                  {"|10 INK 1: END", "10 INK 1: STOP"},
                  {"|#inkey-dialect microsoft\n10 COSUB 10", "#inkey-dialect microsoft\n10 GOSUB 10"},
                  {"|10 CLS\n20 GO TO 25\n40 CLS", "10 CLS\n20 GO TO 40\n40 CLS"},
                  {"|10 LET Score=1: PRINT scroe", "10 LET Score=1: PRINT Score"},
                  {"|10 GO SUB 100\n90 REM Draw\n100 RETURN", "10 GO SUB 100\n20 STOP\n90 REM Draw\n100 RETURN"},
                  {"|10 CLS: \\\n  INK 12", "# inkey-ignore out-of-range\n10 CLS: \\\n  INK 12"},
                  {"|10 PRINT *", ""},
              });
}

TEST_CASE("no quick fix is offered that would only hide the error") {
    const auto ask = [](const Document& document, std::size_t) {
        std::string titles;
        for (const Fix& fix : fixesFor(document, document.diagnostics().at(0))) titles += fix.title + '.';
        return titles;
    };
    checkEach(ask, {
                       {"|10 INK 1: LET a=1\n20 a=2", "Insert LET."},
                       {"|10 INK 1: LET a=1\n20 PRNT 1", "Change to PRINT."},
                       {"|10 INK 1\n20 foo bar", ""},
                       {"|10 LET a=1: PRINT INK 1;\"a\" a", "Insert a semicolon."},
                   });
}

}  // namespace inkey::editor
