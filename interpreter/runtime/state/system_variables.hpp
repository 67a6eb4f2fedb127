// The addresses that BASIC programs know by heart, under the manual's names.
#pragma once

#include "interpreter/runtime/state/hardware.hpp"

namespace inkey::runtime {

constexpr Address kFontAddress = 15616;
constexpr Address kPrinterBuffer = 23296;
constexpr Address kChannelsAddress = 23734;
constexpr Address kProgramAddress = 23755;

constexpr int kFlashBit = 0x80;      ///< Of ATTR T and its kin.
constexpr char kEndOfArea = '\x80';  ///< After the channels, the variables and the command.

namespace sys {
#define SYSTEM_VARIABLE(constant, name, address, size, meaning) constexpr Address constant = address;
#include "interpreter/runtime/state/system_variables.inc"
#undef SYSTEM_VARIABLE
// The tools do not show these.
constexpr Address kKstate = 23552;
constexpr Address kStrms = 23568;
constexpr Address kMembot = 23698;
constexpr Address kXPtr =
    23647;  ///< Where an error's ? goes. READ keeps its place there while CH ADD is in the DATA.
}  // namespace sys

namespace flag {
constexpr Flag kAfterSpace{sys::kFlags, 0x01};
constexpr Flag kPrinter{sys::kFlags, 0x02};
constexpr Flag kLetterMode{sys::kFlags, 0x08};  ///< L and not K, in which a letter's key types a keyword.
constexpr Flag kNewKey{sys::kFlags, 0x20};
constexpr Flag kRunning{sys::kFlags, 0x80};
constexpr Flag kLowerScreen{sys::kTvFlag, 0x01};
constexpr Flag kCapsLock{sys::kFlags2, 0x08};
constexpr Flag kPrinterBufferUsed{sys::kFlags2, 0x02};
constexpr Flag kOver{sys::kPFlag, 0x01};
constexpr Flag kInverse{sys::kPFlag, 0x04};
constexpr Flag kContrastInk{sys::kPFlag, 0x10};
constexpr Flag kContrastPaper{sys::kPFlag, 0x40};
}  // namespace flag

}  // namespace inkey::runtime
