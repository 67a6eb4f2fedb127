// The nodes have their own fast routes, which must agree with the arithmetic library whatever the operands.
#include <fmt/format.h>

#include "interpreter/number/arithmetic.hpp"
#include "tests/runtime/spectrum.hpp"

namespace inkey::tests {
namespace {

using number::Number;

template <bool (*test)(Number, Number)>
Number truthOf(Number a, Number b) {
    return Number::small(test(a, b));
}

Number valueOfName(const Spectrum& spectrum, const std::string& name) {
    return spectrum.machine.variables[spectrum.machine.variables.find(name).value()].value;
}

}  // namespace

TEST_CASE("every form of operand gives what the library gives") {
    const std::pair<const char*, Number (*)(Number, Number)> operators[] = {
        {"+", number::add},
        {"-", number::subtract},
        {"*", number::multiply},
        {"/", number::divide},
        {"=", truthOf<number::equal>},
        {"<>", truthOf<number::notEqual>},
        {"<", truthOf<number::less>},
        {">", truthOf<number::greater>},
        {"<=", truthOf<number::lessOrEqual>},
        {">=", truthOf<number::greaterOrEqual>},
    };
    const char* const values[] = {"0",  "1",     "-1",    "65535", "-65535", "65536",
                                  ".5", "(1/2)", "(6/2)", "-1.5",  "-1e9"};
    for (const auto& [symbol, expected] : operators) {
        for (const char* left : values) {
            for (const std::string_view right : values) {
                if (*symbol == '/' && right == "0") continue;
                Spectrum spectrum(
                    fmt::format("10 DIM e(2): LET a={0}: LET b={2}: LET e(1)=a: LET e(2)=b: LET i=1: LET j=2\n"
                                "20 LET p=a{1}b: LET q={0}{1}{2}: LET r=(a{1}{2} AND 1): LET s=e(i){1}e(j)\n"
                                "30 LET t=0: IF a{1}b THEN LET t=1",
                                left, symbol, right));
                REQUIRE(spectrum.run().report().starts_with("0 OK"));
                const Number a = valueOfName(spectrum, "a");
                const Number b = valueOfName(spectrum, "b");
                Number result = expected(a, b);
                const bool isSmallSum = bothSmall(a, b) && (*symbol == '+' || *symbol == '-');
                if (isSmallSum && result.toDouble() == -65536) result = number::kSmallMinus65536;
                const std::string written = fmt::format("{}{}{}", left, symbol, right);
                INFO(written);
                for (const char* name : {"p", "q", "r", "s"}) CHECK(valueOfName(spectrum, name) == result);
                CHECK(valueOfName(spectrum, "t").isZero() == result.isZero());
            }
        }
    }
}

}  // namespace inkey::tests
