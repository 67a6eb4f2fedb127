// What the recorded tables cannot show.
#include <doctest/doctest.h>

#include <string>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/number/rounded.hpp"
#include "interpreter/number/text.hpp"

namespace inkey::number {
namespace {

Number num(double value) { return Number::nearest(value); }

TEST_CASE("-65536 is an ordinary number, except in the small form") {
    const Number expected = num(-65536);
    CHECK(add(num(-65535), num(-1)) == expected);
    CHECK(multiply(num(-256), num(256)) == expected);
    CHECK(floor(expected) == expected);
    CHECK(floor(num(-65535.5)) == expected);
    CHECK(Number::fromBytes({0, 0xFF, 0, 0, 0}) == kSmallMinus65536);
    CHECK(kSmallMinus65536.toBytes() == FiveBytes{0, 0xFF, 0, 0, 0});
    CHECK(toText(kSmallMinus65536) == "-1E-38");
    CHECK(toText(expected) == "-65536");
}

TEST_CASE("a comparison depends on the order of its operands") {
    const Number pointFive = readLiteral(".5").value().value;
    CHECK(equal(pointFive, kHalf));
    CHECK_FALSE(equal(kHalf, pointFive));
}

TEST_CASE("toInteger rounds halves up and stops at 65535") {
    CHECK(toInteger(num(2.5)) == 3);
    CHECK(toInteger(num(-2.5)) == -2);
    CHECK(toInteger(num(-0.4)) == 0);
    CHECK(toInteger(readLiteral(".5").value().value) == 1);
    CHECK(toInteger(num(65535.4)) == 65535);
    CHECK(toInteger(num(-65535.5)) == -65535);
    CHECK_FALSE(toInteger(num(65535.5)));
    CHECK_FALSE(toInteger(num(-65536)));
    CHECK_FALSE(toInteger(num(1e38)));
}

TEST_CASE("RND and PI") {
    CHECK(nextSeed(0) == 74);
    CHECK(nextSeed(65535) == 65461);
    CHECK(toText(randomFromSeed(74)) == ".0011291504");
    CHECK(randomFromSeed(0) == Number{});
    CHECK(pi().toBytes() == FiveBytes{0x82, 0x49, 0x0F, 0xDA, 0xA2});
}

TEST_CASE("a literal ends where the ROM ends it") {
    const auto length = [](const char* text) { return readLiteral(text).value().length; };
    CHECK(length("1 2") == 1);
    CHECK(length("1 .5") == 1);
    CHECK(length("1 e5") == 1);
    CHECK(length("1.  ;") == 2);
    CHECK(length("1.5.5") == 3);
    CHECK(length("1e1 1") == 3);
    CHECK(length("1. 2 5 e + 2 ") == 12);
    CHECK(toText(readLiteral("1. 2 5 e + 2 ").value().value) == "125");
    for (const char* malformed : {"", ".", ".e1", "1e", "1e+", "1e+-1", "e1", "-1"}) {
        CHECK_FALSE(readLiteral(malformed));
    }
}

TEST_CASE("rounded literals are the nearest numbers") {
    CHECK(roundedLiteral(".5").value().value == kHalf);
    CHECK(roundedLiteral("0.1").value().value.toBytes() == FiveBytes{0x7D, 0x4C, 0xCC, 0xCC, 0xCD});
    CHECK(roundedLiteral("2.5E2").value().value == Number::small(250));
    CHECK(roundedLiteral("1e-99999").value().value.isZero());
    CHECK(roundedLiteral("." + std::string(6000, '0') + "1").value().value.isZero());
    CHECK(roundedLiteral("10ELSE").value().length == 2);
    CHECK_THROWS_AS(roundedLiteral("2e38"), Error);
    CHECK_THROWS_AS(roundedLiteral("1e99999"), Error);
    for (const char* malformed : {"", ".", "-1", "inf"}) {
        CHECK_FALSE(roundedLiteral(malformed));
    }
}

TEST_CASE("a rounded quotient is the nearest number, even next to a tie") {
    CHECK(roundedQuotient(num(1), num(10)) == roundedLiteral("0.1").value().value);
    CHECK(roundedQuotient(num(-6), num(3)) == Number::small(-2));
    // This is 2^-65 above the middle of two numbers, and a double rounds it to the very middle.
    CHECK(roundedQuotient(num(0x1p31), num(0x1p32 - 1)) == num(0.5 + 0x1p-32));
    CHECK(roundedQuotient(num(0x1p31), num(1 - 0x1p32)) == num(-0.5 - 0x1p-32));
    CHECK_THROWS_AS(roundedQuotient(kOne, num(0)), Error);
}

TEST_CASE("rounded powers and roots are exact where they can be") {
    CHECK(roundedPower(num(3), num(2)) == num(9));
    CHECK(roundedPower(num(-2), num(2)) == num(4));
    CHECK(roundedPower(num(-2), num(-3)) == num(-0.125));
    CHECK(roundedPower(num(0), num(0)) == kOne);
    CHECK(roundedPower(num(10), num(-50)).isZero());
    CHECK(roundedSqr(num(25)) == num(5));
    CHECK_THROWS_AS(roundedPower(num(-8), kHalf), Error);
    CHECK_THROWS_AS(roundedPower(num(0), num(-1)), Error);
    CHECK_THROWS_AS(roundedPower(num(2), num(127)), Error);
    CHECK_THROWS_AS(roundedSqr(num(-1)), Error);
}

}  // namespace
}  // namespace inkey::number
