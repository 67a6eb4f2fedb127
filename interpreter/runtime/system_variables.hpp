// The addresses that BASIC programs know by heart, under the manual's names.
#pragma once

#include "interpreter/runtime/hardware.hpp"

namespace inkey::runtime {

constexpr Address kFontAddress = 15616;
constexpr Address kPrinterBuffer = 23296;
constexpr Address kChannelsAddress = 23734;
constexpr Address kProgramAddress = 23755;

namespace sys {
constexpr Address kKstate = 23552;
constexpr Address kLastK = 23560;
constexpr Address kRepdel = 23561;
constexpr Address kRepper = 23562;
constexpr Address kDefadd = 23563;
constexpr Address kTvdata = 23566;
constexpr Address kStrms = 23568;
constexpr Address kChars = 23606;
constexpr Address kRasp = 23608;
constexpr Address kPip = 23609;
constexpr Address kErrNr = 23610;
constexpr Address kFlags = 23611;
constexpr Address kTvFlag = 23612;
constexpr Address kErrSp = 23613;
constexpr Address kMode = 23617;
constexpr Address kNewppc = 23618;
constexpr Address kNsppc = 23620;
constexpr Address kPpc = 23621;
constexpr Address kSubppc = 23623;
constexpr Address kBordcr = 23624;
constexpr Address kEPpc = 23625;
constexpr Address kVars = 23627;
constexpr Address kDest = 23629;
constexpr Address kChans = 23631;
constexpr Address kCurchl = 23633;
constexpr Address kProg = 23635;
constexpr Address kNxtlin = 23637;
constexpr Address kDatadd = 23639;
constexpr Address kELine = 23641;
constexpr Address kKCur = 23643;
constexpr Address kChAdd = 23645;
constexpr Address kWorksp = 23649;
constexpr Address kStkbot = 23651;
constexpr Address kStkend = 23653;
constexpr Address kBreg = 23655;
constexpr Address kMem = 23656;
constexpr Address kFlags2 = 23658;
constexpr Address kDfSz = 23659;
constexpr Address kOldppc = 23662;
constexpr Address kOspcc = 23664;
constexpr Address kStrlen = 23666;
constexpr Address kSeed = 23670;
constexpr Address kFrames = 23672;
constexpr Address kUdg = 23675;
constexpr Address kCoords = 23677;
constexpr Address kPPosn = 23679;
constexpr Address kPrCc = 23680;
constexpr Address kEchoE = 23682;
constexpr Address kDfCc = 23684;
constexpr Address kDfCcl = 23686;
constexpr Address kSPosn = 23688;
constexpr Address kSPosnl = 23690;
constexpr Address kScrCt = 23692;
constexpr Address kAttrP = 23693;
constexpr Address kMaskP = 23694;
constexpr Address kAttrT = 23695;
constexpr Address kMaskT = 23696;
constexpr Address kPFlag = 23697;
constexpr Address kMembot = 23698;
constexpr Address kRamtop = 23730;
constexpr Address kPRamt = 23732;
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
