// Keys are named by the Spectrum's character code for what they type.
#pragma once

#include <cstdint>

namespace inkey::screen {

using Key = std::uint8_t;

namespace key {
constexpr Key kCapsLock = 6;
constexpr Key kEdit = 7;
constexpr Key kLeft = 8;
constexpr Key kRight = 9;
constexpr Key kDown = 10;
constexpr Key kUp = 11;
constexpr Key kDelete = 12;
constexpr Key kEnter = 13;
/// The two shifts type nothing, so they borrow unused codes. Only IN sees them.
constexpr Key kCapsShift = 1;
constexpr Key kSymbolShift = 2;
constexpr bool isShift(int key) { return key == kCapsShift || key == kSymbolShift; }
}  // namespace key

/// The bits of a Kempston joystick, as port 31 gives them.
namespace joystick {
constexpr std::uint8_t kRight = 1;
constexpr std::uint8_t kLeft = 2;
constexpr std::uint8_t kDown = 4;
constexpr std::uint8_t kUp = 8;
constexpr std::uint8_t kFire = 16;

/// The direction that a cursor key stands for, or 0.
constexpr std::uint8_t directionOf(Key pressed) {
    switch (pressed) {
    case key::kRight: return kRight;
    case key::kLeft: return kLeft;
    case key::kDown: return kDown;
    case key::kUp: return kUp;
    default: return 0;
    }
}
}  // namespace joystick

}  // namespace inkey::screen
