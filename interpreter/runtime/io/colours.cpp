#include "interpreter/runtime/io/colours.hpp"

#include <fmt/format.h>

#include "interpreter/runtime/io/rows.hpp"
#include "interpreter/syntax/characters.hpp"
#include "interpreter/syntax/keyword.hpp"

namespace inkey::runtime {
namespace {

namespace control = syntax::control;

constexpr int kInkBits = 0x07;
constexpr int kPaperBits = 0x38;
constexpr int kLightInk = 0x04;
constexpr int kLightPaper = 0x20;
constexpr int kTransparent = 8;
constexpr int kContrast = 9;
/// P FLAG keeps each temporary setting in the bit below its permanent one.
constexpr int kTemporaryFlags = 0x55;

[[noreturn]] void failColour(int code, int value, const char* allowed) {
    const auto keyword = static_cast<syntax::Keyword>(codeOf(syntax::Keyword::ink) + code - control::kInk);
    fail(ReportCode::invalidColour, fmt::format("{} takes {}, not {}", spelling(keyword), allowed, value));
}

void setInkOrPaper(Memory& memory, int code, int value) {
    if (value > kContrast) failColour(code, value, "0 to 9");
    const bool ink = code == control::kInk;
    const int bits = ink ? kInkBits : kPaperBits;
    const bool otherIsLight = (memory.byte(sys::kAttrT) & (ink ? kLightPaper : kLightInk)) != 0;
    if (value < kTransparent) memory.setBits(sys::kAttrT, bits, ink ? value : value << 3);
    if (value == kContrast) memory.setBits(sys::kAttrT, bits, otherIsLight ? 0 : bits);
    memory.setBits(sys::kMaskT, bits, value >= kTransparent ? bits : 0);
    memory.set(ink ? flag::kContrastInk : flag::kContrastPaper, value == kContrast);
}

void setFlashOrBright(Memory& memory, int code, int value) {
    if (value > 1 && value != kTransparent) failColour(code, value, "0, 1 or 8");
    const int bit = code == control::kFlash ? kFlashBit : 0x40;
    memory.setBits(sys::kAttrT, bit, value == 1 ? bit : 0);
    memory.setBits(sys::kMaskT, bit, value == kTransparent ? bit : 0);
}

}  // namespace

void resetTemporaryColours(Memory& memory) {
    const bool lower = memory.is(flag::kLowerScreen);
    memory.setWord(sys::kAttrT, lower ? memory.byte(sys::kBordcr) : memory.word(sys::kAttrP));
    memory.setBits(sys::kPFlag, kTemporaryFlags, lower ? 0 : memory.byte(sys::kPFlag) >> 1);
}

void setTemporaryColour(Memory& memory, int control, int value) {
    if (control <= control::kPaper) return setInkOrPaper(memory, control, value);
    if (control <= control::kBright) return setFlashOrBright(memory, control, value);
    if (value > 1) failColour(control, value, "0 or 1");
    memory.set(control == control::kInverse ? flag::kInverse : flag::kOver, value == 1);
}

void makeColoursPermanent(Memory& memory) {
    memory.setWord(sys::kAttrP, memory.word(sys::kAttrT));
    memory.setBits(sys::kPFlag, kTemporaryFlags << 1, memory.byte(sys::kPFlag) << 1);
}

void useDrawingColours(Memory& memory) {
    memory.set(flag::kLowerScreen, false);
    resetTemporaryColours(memory);
    memory.setBits(sys::kMaskT, ~kInkBits, 0xFF);
    memory.set(flag::kContrastPaper, false);
}

void setBorder(Machine& machine, int colour) {
    if (colour > 7) fail(ReportCode::invalidColour, fmt::format("BORDER takes 0 to 7, not {}", colour));
    noteEvent(machine, event::kOther);
    machine.border = colour;
    machine.speakerAndMic &= ~spectrum::kSpeakerBit;
    machine.memory.setByte(sys::kBordcr, colour << 3 | ((colour & kLightInk) != 0 ? 0 : kInkBits));
}

void paintAttribute(Machine& machine, int attributeAddress) {
    Memory& memory = machine.memory;
    const int kept = memory.byte(sys::kMaskT);
    int attribute = (memory.byte(attributeAddress) & kept) | (memory.byte(sys::kAttrT) & ~kept);
    if (memory.is(flag::kContrastPaper))
        attribute = (attribute & ~kPaperBits) | (attribute & kLightInk ? 0 : kPaperBits);
    if (memory.is(flag::kContrastInk))
        attribute = (attribute & ~kInkBits) | (attribute & kLightPaper ? 0 : kInkBits);
    memory.setByte(attributeAddress, attribute);
    noteCellDrawn(machine, attributeAddress);
}

}  // namespace inkey::runtime
