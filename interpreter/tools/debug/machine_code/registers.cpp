#include "interpreter/tools/debug/machine_code/registers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/driver/user_error.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/wording.hpp"

namespace inkey::debug {
namespace {

using spectrum::z80::Pair;
using Z80 = spectrum::z80::Registers;

template <auto member>
constexpr Register whole(std::string_view name, int highest = 0xFFFF) {
    return {name, highest, [](const Z80& z80) -> int { return z80.*member; },
            [](Z80& z80, int value) { z80.*member = value; }};
}

template <Pair Z80::*pair, std::uint8_t Pair::*part>
constexpr Register half(std::string_view name) {
    return {name, 0xFF, [](const Z80& z80) -> int { return z80.*pair.*part; },
            [](Z80& z80, int value) { z80.*pair.*part = value; }};
}

// clang-format off
constexpr std::array kRegisters = {
    half<&Z80::af, &Pair::high>("A"), half<&Z80::af, &Pair::low>("F"),
    half<&Z80::bc, &Pair::high>("B"), half<&Z80::bc, &Pair::low>("C"),
    half<&Z80::de, &Pair::high>("D"), half<&Z80::de, &Pair::low>("E"),
    half<&Z80::hl, &Pair::high>("H"), half<&Z80::hl, &Pair::low>("L"),
    whole<&Z80::af>("AF"), whole<&Z80::bc>("BC"), whole<&Z80::de>("DE"), whole<&Z80::hl>("HL"),
    whole<&Z80::otherAf>("AF'"), whole<&Z80::otherBc>("BC'"), whole<&Z80::otherDe>("DE'"), whole<&Z80::otherHl>("HL'"),
    whole<&Z80::ix>("IX"), whole<&Z80::iy>("IY"), whole<&Z80::sp>("SP"), whole<&Z80::pc>("PC"),
    whole<&Z80::i>("I", 0xFF), whole<&Z80::r>("R", 0xFF),
};
// clang-format on

}  // namespace

std::span<const Register> registers() { return kRegisters; }

const Register* registerNamed(std::string_view text) {
    const auto isInName = [](char code) { return syntax::isLetter(code) || code == '\''; };
    if (!text.starts_with('%') || !std::ranges::all_of(text.substr(1), isInName)) return nullptr;
    for (const Register& known : kRegisters)
        if (syntax::lowerCase(known.name) == syntax::lowerCase(text.substr(1))) return &known;
    throw driver::UserError(fmt::format("there is no register {}", text));
}

std::string describeFlags(const Z80& registers) {
    const auto is = [&](int bit) { return (registers.af.low & bit) != 0; };
    return fmt::format("{} {} {} {}", is(spectrum::z80::kZero) ? "Z" : "NZ", is(spectrum::z80::kCarry) ? "C" : "NC",
                       is(spectrum::z80::kParity) ? "PE" : "PO", is(spectrum::z80::kSign) ? "M" : "P");
}

std::string describeInterrupts(const Z80& registers) {
    return fmt::format("IM {}, {}{}", registers.interruptMode, registers.iff1 ? "enabled" : "disabled",
                       registers.isHalted ? ", halted" : "");
}

}  // namespace inkey::debug
