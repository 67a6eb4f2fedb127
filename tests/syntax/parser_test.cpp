#include "interpreter/syntax/parser.hpp"

#include <doctest/doctest.h>

#include "interpreter/syntax/nesting.hpp"
#include "interpreter/syntax/tokeniser.hpp"
#include "tests/repeated.hpp"

using namespace inkey::syntax;

namespace {

using inkey::tests::repeated;

ParsedLine parsed(std::string_view typed) { return parseLine(tokenise(typed)); }

SyntaxError firstError(std::string_view typed) {
    return tokeniseLine(typed, Escapes::basin, {}).error.value_or(SyntaxError{0, "no error"});
}

/// Brackets round every operation, whose own name does not matter here.
std::string grouping(const Expression& expression) {
    if (expression.operands.empty()) return expression.text;
    std::string text;
    for (const Expression& operand : expression.operands) text += grouping(operand);
    return "(" + text + ")";
}

}  // namespace

TEST_CASE("operators group by the ROM's priorities") {
    const auto groups = [](std::string_view typed) { return grouping(parseExpression(tokenise(typed))); };
    CHECK(groups("a+b*c") == "(a(bc))");
    CHECK(groups("a-b-c") == "((ab)c)");
    CHECK(groups("a^b^c") == "((ab)c)");
    CHECK(groups("-a^b") == "((ab))");
    CHECK(groups("-a*b") == "((a)b)");
    CHECK(groups("SIN a^b") == "((a)b)");
    CHECK(groups("NOT a=b") == "((ab))");
    CHECK(groups("NOT a AND b") == "((a)b)");
    CHECK(groups("a OR b AND c") == "(a(bc))");
}

TEST_CASE("an expression's type is known") {
    CHECK(parseExpression(tokenise("a$+b$")).op == Op::concatenate);
    CHECK(parseExpression(tokenise("a$ AND b")).type == Type::string);
    CHECK(parseExpression(tokenise("a$<b$")).type == Type::number);
    CHECK(parseExpression(tokenise("USR \"a\"")).op == Op::usrString);
    CHECK(parseExpression(tokenise("\"abc\"(2 TO )")).op == Op::slice);
}

TEST_CASE("names ignore case and spaces, and a doubled quote is one") {
    CHECK(parseExpression(tokenise("High Score")).text == "highscore");
    CHECK(parseExpression(tokenise("\"a\"\"b\"")).text == "a\"b");
}

TEST_CASE("what follows THEN is the next statement") {
    const ParsedLine line = parsed("IF a THEN PRINT a: : STOP");
    REQUIRE(line.statements.size() == 4);
    CHECK(line.statements[0].command == Command::ifThen);
    CHECK(line.statements[1].command == Command::print);
    CHECK(line.statements[2].command == Command::empty);
    CHECK(line.statements[3].command == Command::stop);
}

TEST_CASE("the hidden number counts, not the digits") {
    const ParsedLine line = parsed(R"(GO TO 1\{14}\{0}\{0}\{99}\{0}\{0})");
    CHECK(line.statements[0].operands[0].value.toDouble() == 99);
}

TEST_CASE("the parser goes on after a bad statement") {
    const ParsedLine line = parsed("PLOT 1: CLS : LET =2");
    REQUIRE(line.statements.size() == 3);
    CHECK(line.statements[0].command == Command::nonsense);
    CHECK(line.statements[1].command == Command::cls);
    CHECK(line.errors.size() == 2);
}

TEST_CASE("an error says what to do, at the place of the fault") {
    struct Case {
        std::string_view before, from, message;
    };
    for (const auto& [before, from, message] : {
             Case{"LET ", "name$=\"x\"", "a string's name is one letter: try n$"},
             Case{"DIM ", "map(5)", "an array's name is one letter: try m("},
             Case{"FOR ", "row=1 TO 2", "a loop's variable is one letter: try FOR r"},
             Case{"NEXT", "", "NEXT needs the loop's variable"},
             Case{"", "a=1", "an assignment starts with LET: try LET a="},
             Case{"IF a THEN ", "20", "a jump needs GO TO: try GO TO 20"},
             Case{"IF a ", "PRINT a", "expected THEN after the condition, but found PRINT"},
             Case{"PRINT RND", "(1)", "RND takes no argument"},
             Case{"PRINT ", "\"abc", "this string has no closing quote"},
             Case{"PRINT (1+2", "", "expected a closing bracket, but found the end of the line"},
             Case{"LET a=", "\"x\"", "needs a number, but this is a string"},
             Case{"PRINT \"a\"+", "1", "needs a string, but this is a number"},
             Case{"PLOT 1", "", "a comma and another value for PLOT"},
             Case{"PRINT ", "1e39", "this number is too big"},
             Case{"DIM a(1)", ",b(2)", "DIM makes one array"},
             Case{"CLS : ", "END", "Sinclair BASIC has no END: try STOP"},
             Case{"", "PRNT 1", "did you mean PRINT?"},
             Case{"", "XYZZY 1", "check the spelling"},
         }) {
        const SyntaxError error = firstError(std::string(before) + std::string(from));
        CAPTURE(error.message);
        CHECK(error.message.find(message) != std::string::npos);
        CHECK(error.offset == before.size());
    }
}

TEST_CASE("nesting has a limit") {
    const auto nested = [](std::size_t depth) {
        return "PRINT " + repeated("(", depth) + "1" + repeated(")", depth);
    };
    CHECK(parsed(nested(kMaxNesting - 1)).errors.empty());
    CHECK(parsed(nested(kMaxNesting + 1)).errors.size() == 1);
    CHECK(parsed("PRINT " + repeated("-", 20000) + "1").errors.size() == 1);
}

TEST_CASE("a chain of operators has a limit") {
    CHECK(parsed("PRINT a" + repeated("+a", kMaxChain - 1)).errors.empty());
    CHECK(parsed("PRINT a" + repeated("+a", kMaxChain + 1)).errors.size() == 1);
    CHECK(parsed("PRINT a$" + repeated("()", 20000)).errors.size() == 1);
}

TEST_CASE("a line holds 127 statements") {
    CHECK(parsed("CLS" + repeated(":CLS", kMaxStatements - 1)).errors.empty());
    CHECK(firstError("CLS" + repeated(":CLS", kMaxStatements)).message ==
          "a line holds at most 127 statements: split it");
}

TEST_CASE("a program goes to memory and back, and lines are entered as in the editor") {
    Program program;
    for (const Line& line : {Line{20, "b"}, Line{10, "a"}, Line{300, "c"}, Line{20, ""}, Line{10, "d"}})
        enterLine(program, line);
    CHECK(toMemory(program) == std::string("\0\x0A\2\0d\r\1\x2C\2\0c\r", 12));
    CHECK(fromMemory(toMemory(program)) == program);
}
