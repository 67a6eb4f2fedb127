#include "interpreter/runtime/io/graphics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "interpreter/number/arithmetic.hpp"
#include "interpreter/number/functions.hpp"
#include "interpreter/runtime/basic/integers.hpp"
#include "interpreter/runtime/io/colours.hpp"
#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/runtime/memory/lay_out.hpp"
#include "interpreter/runtime/state/costs.hpp"

namespace inkey::runtime {
namespace {

using number::abs;
using number::add;
using number::divide;
using number::kHalf;
using number::multiply;
using number::subtract;

constexpr int kHighestY = 175;

struct Vector {
    Number x;
    Number y;
};

/// An arc is drawn as straight sides, each the one before turned through the same angle.
struct Polygon {
    int sides = 0;
    Number turn;
    Number sine;
    Number cosine;
    Number halfSine;  ///< Of half the turn.
};

[[noreturn]] void failOffScreen(int x, int y) {
    fail(ReportCode::integerOutOfRange,
         fmt::format("{},{} is off the screen: x is 0 to 255 and y is 0 to 175", x, y));
}

int pixelAddress(int x, int y) {
    if (y > kHighestY) failOffScreen(x, y);
    const int fromTop = kHighestY - y;
    return kDisplayAddress + screen::bitmapOffset(fromTop / 8, x / 8, fromTop % 8);
}

void plotPixel(Machine& machine, int x, int y) {
    Memory& memory = machine.memory;
    if (x < 0 || x >= screen::kWidth || y < 0) failOffScreen(x, y);
    memory.setWord(sys::kCoords, x | y << 8);
    const int address = pixelAddress(x, y);
    std::uint8_t& pixels = *memory.at(address);
    const int pixel = 0x80 >> x % 8;
    pixels = (memory.is(flag::kOver) ? pixels : pixels & ~pixel) ^ (memory.is(flag::kInverse) ? 0 : pixel);
    machine.printing.placed = true;
    paintAttribute(machine, attributeAddressOf(address));
    machine.clock.now += cost::kPixel;
}

Vector lastPoint(const Machine& machine) {
    return {Number::small(machine.memory.byte(sys::kCoords)), Number::small(machine.memory.byte(sys::kCoords + 1))};
}

void drawTo(Machine& machine, Vector to) {
    const Vector from = lastPoint(machine);
    machine.clock.now += cost::kArcSide;
    drawLine(machine, subtract(to.x, from.x), subtract(to.y, from.y));
}

bool isBelow(Number value, double limit) { return value.toDouble() < limit; }

Polygon polygonFor(Machine& machine, Number angle, Number size) {
    constexpr int kMostSides = 252;
    const Number wanted = abs(divide(angle, divide(Number::small(2), number::sqr(size))));
    Polygon polygon{std::min((number::toInteger(wanted).value_or(kMostSides) & ~3) + 4, kMostSides)};
    polygon.turn = divide(angle, Number::small(polygon.sides));
    polygon.sine = number::sin(polygon.turn);
    polygon.halfSine = number::sin(multiply(polygon.turn, kHalf));
    const Number square = multiply(polygon.halfSine, polygon.halfSine);
    polygon.cosine = number::negate(subtract(add(square, square), number::kOne));
    machine.clock.now += cost::kArc;
    return polygon;
}

void drawSides(Machine& machine, const Polygon& polygon, Vector from, Vector side, Vector end) {
    for (int count = 1; count < polygon.sides; ++count) {
        from = {add(from.x, side.x), add(from.y, side.y)};
        drawTo(machine, from);
        side = {subtract(multiply(side.x, polygon.cosine), multiply(side.y, polygon.sine)),
                add(multiply(side.x, polygon.sine), multiply(side.y, polygon.cosine))};
    }
    drawTo(machine, end);
}

/// The chord, scaled down to one side and turned back by half the angle that the other sides turn through.
Vector firstSide(const Polygon& polygon, Vector chord, Number angle, Number halfSine) {
    const Number scale = divide(polygon.halfSine, halfSine);
    const Vector scaled{multiply(chord.x, scale), multiply(chord.y, scale)};
    const Number back = multiply(subtract(angle, polygon.turn), kHalf);
    const Number sine = number::sin(back);
    const Number cosine = number::cos(back);
    return {add(multiply(scaled.y, sine), multiply(cosine, scaled.x)),
            subtract(multiply(scaled.y, cosine), multiply(scaled.x, sine))};
}

}  // namespace

void plot(Machine& machine, Number x, Number y) {
    const int row = toCoordinate(machine, y, "y");
    plotPixel(machine, toCoordinate(machine, x, "x"), row);
}

void drawLine(Machine& machine, Number dx, Number dy) {
    const int up = toSignedByte(machine, dy, "DRAW's y");
    const int across = toSignedByte(machine, dx, "DRAW's x");
    const bool steep = std::abs(up) > std::abs(across);
    const int longer = std::abs(steep ? up : across);
    const int shorter = std::abs(steep ? across : up);
    int x = machine.memory.byte(sys::kCoords);
    int y = machine.memory.byte(sys::kCoords + 1);
    for (int step = 0, error = longer / 2; step < longer; ++step) {
        error += shorter;
        const bool diagonal = error >= longer;
        if (diagonal) error -= longer;
        if (diagonal || !steep) x += across < 0 ? -1 : 1;
        if (diagonal || steep) y += up < 0 ? -1 : 1;
        plotPixel(machine, x, y);
    }
}

void drawArc(Machine& machine, Number dx, Number dy, Number angle) {
    const Number halfSine = number::sin(multiply(angle, kHalf));
    if (halfSine.isZero()) return drawLine(machine, dx, dy);
    const Number size = abs(divide(add(abs(dx), abs(dy)), halfSine));
    if (isBelow(size, 1)) return drawLine(machine, dx, dy);

    const Polygon polygon = polygonFor(machine, angle, size);
    const Vector side = firstSide(polygon, {dx, dy}, angle, halfSine);
    machine.clock.now += cost::kArcTurn;
    if (isBelow(add(abs(side.y), abs(side.x)), 1)) return drawLine(machine, dx, dy);
    const Vector start = lastPoint(machine);
    drawSides(machine, polygon, start, side, {add(dx, start.x), add(dy, start.y)});
}

void drawCircle(Machine& machine, Number x, Number y, Number radius) {
    radius = abs(radius);
    if (isBelow(radius, 1)) return plot(machine, x, y);
    const Polygon polygon = polygonFor(machine, add(number::pi(), number::pi()), radius);
    const Number halfSide = multiply(radius, polygon.halfSine);
    if (isBelow(halfSide, 0.5)) return plot(machine, x, y);

    const Vector start{add(x, radius), subtract(y, halfSide)};
    const int startX = toByte(machine, start.x, "the circle's right edge");
    machine.memory.setWord(sys::kCoords, startX | toByte(machine, start.y, "the circle's y") << 8);
    drawSides(machine, polygon, start, {Number(), multiply(halfSide, Number::small(2))}, start);
}

bool pointIsInk(const Memory& memory, int x, int y) {
    return (memory.byte(pixelAddress(x, y)) & 0x80 >> x % 8) != 0;
}

// Neither of these checks its range: a row or column too big wraps round as the ROM's bit-twiddling does.
int attributeAt(const Memory& memory, int row, int column) {
    return memory.byte(kAttributesAddress + (((row & 31) * screen::kColumns) ^ column));
}

int cellAddress(int row, int column) { return kDisplayAddress + (screen::bitmapOffset(row, 0) ^ column); }

int shapeMismatch(const Memory& memory, int cell, int code) {
    const int shape = memory.word(sys::kChars) + code * screen::kCellSize;
    const int inversion = memory.byte(cell) ^ memory.byte(shape);
    int mismatch = inversion == 0 ? 0 : (inversion + 1) & 0xFF;
    for (int line = 1; mismatch == 0 && line < screen::kCellSize; ++line)
        mismatch = memory.byte(cell + 256 * line) ^ memory.byte(shape + line) ^ inversion;
    return mismatch;
}

std::optional<char> characterAt(Machine& machine, int row, int column) {
    const Memory& memory = machine.memory;
    const int cell = cellAddress(row, column);
    layOutRange(machine, memory.word(sys::kChars) + ' ' * screen::kCellSize, std::tuple_size_v<screen::Font>);
    for (int code = ' '; code <= kLastShape; ++code) {
        machine.clock.now += cost::kScreenShape;
        if (shapeMismatch(memory, cell, code) != 0) continue;
        machine.clock.now += cost::kScreenFound;
        return static_cast<char>(code);
    }
    return std::nullopt;
}

}  // namespace inkey::runtime
