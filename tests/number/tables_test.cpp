// Every row that record.py took from the ROM.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/number/text.hpp"

namespace inkey::number {
namespace {

using Row = std::vector<std::string>;

template <bool (*test)(Number, Number)>
Number truth(Number a, Number b) {
    return Number::small(test(a, b));
}

Number operate(const std::string& name, Number a, Number b) {
    static const std::map<std::string, Number (*)(Number, Number)> kOperators{{"+", add},
                                                                              {"-", subtract},
                                                                              {"*", multiply},
                                                                              {"/", divide},
                                                                              {"^", power},
                                                                              {"=", truth<equal>},
                                                                              {"<", truth<less>},
                                                                              {">", truth<greater>},
                                                                              {"<=", truth<lessOrEqual>},
                                                                              {">=", truth<greaterOrEqual>},
                                                                              {"<>", truth<notEqual>}};
    return kOperators.at(name)(a, b);
}

Number operate(const std::string& name, Number a) {
    static const std::map<std::string, Number (*)(Number)> kFunctions{
        {"NEG", negate}, {"SIN", sin}, {"COS", cos},   {"TAN", tan}, {"ASN", asn},  {"ACS", acs}, {"ATN", atn},
        {"LN", ln},      {"EXP", exp}, {"INT", floor}, {"SQR", sqr}, {"SGN", sign}, {"ABS", abs}};
    return kFunctions.at(name)(a);
}

Number fromDecimal(const std::string& text) { return Number::nearest(std::stod(text)); }

/// As Python writes a float.
std::string toRepr(Number number) {
    const std::string text = fmt::format("{}", number.toDouble());
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

Number fromHex(const std::string& text) {
    FiveBytes bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        bytes[i] = static_cast<std::uint8_t>(std::stoi(text.substr(2 * i, 2), nullptr, 16));
    }
    return Number::fromBytes(bytes);
}

std::string toHex(Number number) {
    std::string text;
    for (const std::uint8_t byte : number.toBytes()) {
        text += fmt::format("{:02X}", byte);
    }
    return text;
}

Row splitAtTabs(const std::string& line) {
    Row row;
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, '\t');) {
        row.push_back(cell);
    }
    return row;
}

using Calculation = std::string (*)(const Row&);

std::string resultOrReport(Calculation calculate, const Row& row) {
    try {
        return calculate(row);
    } catch (const Error& error) {
        return error.kind == Error::Kind::tooBig ? "report 6" : "report A";
    }
}

void checkTable(const std::string& name, Calculation calculate) {
    std::ifstream table(INKEY_SOURCE_DIR "/tests/number/tables/" + name);
    std::string line;
    REQUIRE(std::getline(table, line).good());
    while (std::getline(table, line)) {
        INFO(line);
        const Row row = splitAtTabs(line);
        CHECK_EQ(resultOrReport(calculate, row), row.back());
    }
}

TEST_CASE("operators give the ROM's values") {
    checkTable("binary.tsv",
               [](const Row& row) { return toRepr(operate(row[0], fromDecimal(row[1]), fromDecimal(row[2]))); });
}

TEST_CASE("functions give the ROM's values") {
    checkTable("unary.tsv", [](const Row& row) { return toRepr(operate(row[0], fromDecimal(row[1]))); });
}

TEST_CASE("literals have the ROM's values") {
    checkTable("literals.tsv", [](const Row& row) { return toRepr(readLiteral(row[0]).value().value); });
}

TEST_CASE("numbers print as the ROM prints them") {
    checkTable("printed.tsv", [](const Row& row) { return toText(fromDecimal(row[0])); });
}

TEST_CASE("edge cases give the ROM's five bytes, and so its form") {
    checkTable("calculator.tsv", [](const Row& row) {
        if (row[0] == "VAL") {
            return toHex(readLiteral(row[1].substr(1)).value().value);
        }
        const Number left = fromHex(row[1]);
        if (row[0] == "STR$") {
            return toText(left);
        }
        return toHex(row[2].empty() ? operate(row[0], left) : operate(row[0], left, fromHex(row[2])));
    });
}

}  // namespace
}  // namespace inkey::number
