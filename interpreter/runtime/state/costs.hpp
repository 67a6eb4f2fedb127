// What each piece of work costs on a Spectrum, in T-states, with contended memory and the interrupt included.
// They are fitted together (docs/clock.md), so costs that always come together are right only as a sum.
#pragma once

#include "interpreter/runtime/state/hardware.hpp"

namespace inkey::runtime::cost {

// Finding things.
constexpr Ticks kSkipLine = 262;   ///< Between 256, and 281 for a line whose number has the wanted high byte.
constexpr Ticks kScanByte = 140;   ///< Reading through a line for a statement, a DATA, a DEF FN or a NEXT.
constexpr Ticks kScanNumber = 53;  ///< Stepping over a literal's five hidden bytes.
constexpr Ticks kScanStatement = 328;
constexpr Ticks kScanLine = 205;
constexpr Ticks kSkipVariable = 287;
constexpr Ticks kSkipLongName = 259;
constexpr Ticks kSkipString = 257;  ///< Or an array.
constexpr Ticks kSkipNameLetter = 33;
constexpr Ticks kMatchName = 92;  ///< Comparing with a long name that starts the same way.
constexpr Ticks kMatchNameLetter = 62;

// Expressions.
constexpr Ticks kExpression = 300;
constexpr Ticks kSpace = 213;
constexpr Ticks kNumberLiteral = 545;
constexpr Ticks kDigit = 23;
constexpr Ticks kStringLiteral = 71;
constexpr Ticks kLiteralCharacter = 121;
constexpr Ticks kVariable = 1550;
constexpr Ticks kNameLetter = 408;
constexpr Ticks kParameter = 959;
constexpr Ticks kBrackets = 1470;
constexpr Ticks kElement = 855;
constexpr Ticks kSubscript = 4880;
constexpr Ticks kRowSubscript = 913;  ///< What a subscript of a character array adds to a slice.
constexpr Ticks kSlice = 1030;
constexpr Ticks kSliceBound = 3620;
constexpr Ticks kCall = 2700;
constexpr Ticks kArgument = 3320;

constexpr Ticks kAdd = 2440;
constexpr Ticks kSubtract = 3290;
constexpr Ticks kMultiply = 3660;
constexpr Ticks kDivide = 10'000;
constexpr Ticks kPowerOfZero = 8430;
constexpr Ticks kPower = 379'000;
constexpr Ticks kCompare = 4040;
constexpr Ticks kLogic = 2980;
constexpr Ticks kNot = 2310;
constexpr Ticks kNegate = 1880;

// What the floating form adds to the costs above, which are for small whole numbers.
constexpr Ticks kFloatingAdd = 1790;
constexpr Ticks kFloatingCompare = 1420;
constexpr Ticks kFloatingMultiply = 4060;
constexpr Ticks kRounding = 7080;

// Functions.
constexpr Ticks kAbs = 2370;
constexpr Ticks kSgn = 2490;
constexpr Ticks kLen = 3300;
constexpr Ticks kCode = 3490;
constexpr Ticks kUdgAddress = 3470;
constexpr Ticks kInt = 4340;
constexpr Ticks kNegativeInt = 4700;  ///< What a negative argument adds, in each of its two forms.
constexpr Ticks kNegativeFloatingInt = 8900;
constexpr Ticks kRnd = 48'200;
constexpr Ticks kPi = 3020;
constexpr Ticks kSin = 121'000;
constexpr Ticks kCos = 129'000;
constexpr Ticks kReduceAngle = 26'900;  ///< What any angle but zero adds.
constexpr Ticks kTan = 277'000;
constexpr Ticks kAsn = 240'000;  ///< This and ACS also take a square root.
constexpr Ticks kAcs = 248'000;
constexpr Ticks kAtn = 213'000;
constexpr Ticks kLn = 235'000;
constexpr Ticks kExp = 149'000;
constexpr Ticks kRootOfZero = 3880;
constexpr Ticks kSqr = 379'000;
constexpr Ticks kPeek = 4510;
constexpr Ticks kIn = 4330;
constexpr Ticks kUsr = 4510;
constexpr Ticks kInkey = 549;
constexpr Ticks kInkeyFound = 3500;  ///< What making the string adds, if there is a key or a character to give.
constexpr Ticks kScreenFound = 8260;
constexpr Ticks kScreenQuery = 7980;
constexpr Ticks kScreenString = 2390;
constexpr Ticks kScreenShape = 194;  ///< Each character that SCREEN$ tries.

// Strings, and numbers to and from text.
constexpr Ticks kChr = 6400;
constexpr Ticks kConcatenate = 5590;
constexpr Ticks kCompareStrings = 5460;
constexpr Ticks kCompareCharacter = 139;
constexpr Ticks kCopyByte = 24;
constexpr Ticks kVal = 7890;
constexpr Ticks kValCharacter = 1270;
constexpr Ticks kValNumber = 5100;
constexpr Ticks kValDigit = 7660;
constexpr Ticks kValLongDigit = 14'500;  ///< Past the range of small whole numbers.
constexpr Ticks kValFractionDigit = 22'400;
constexpr Ticks kValExponent = 12'000;
constexpr Ticks kStr = 5810;
constexpr Ticks kStrCharacter = 2540;
constexpr Ticks kFormatZero = 3210;
constexpr Ticks kFormat = 24'400;
constexpr Ticks kFormatFloating = 3140;
constexpr Ticks kFormatBit = 114;        ///< Each bit of the whole part.
constexpr Ticks kFormatScaled = 20'200;  ///< A number below 1 or above 2^27 is first scaled by a power of ten.
constexpr Ticks kFormatScaleBit = 6500;  ///< Each bit of that power.

// Statements.
constexpr Ticks kStart = 219'000;  ///< Checking and obeying the command that starts a program.
constexpr Ticks kStatement = 700;
constexpr Ticks kLine = 548;  ///< What the first statement of a line adds.
constexpr Ticks kEmptyStatement = 473;
constexpr Ticks kRem = 775;
constexpr Ticks kLet = 3040;
constexpr Ticks kNewVariable = 3410;
constexpr Ticks kLetString = 2460;
constexpr Ticks kReclaim = 3550;  ///< Taking a variable out.
constexpr Ticks kLetSlice = 3060;
constexpr Ticks kLetStringByte = 65;
constexpr Ticks kLetSliceByte = 47;
constexpr Ticks kDim = 1380;
constexpr Ticks kDimSize = 5770;
constexpr Ticks kDimByte = 45;
constexpr Ticks kIf = 3080;
constexpr Ticks kJump = 454;
constexpr Ticks kGoSub = 180;
constexpr Ticks kReturn = 180;
constexpr Ticks kComeBack = 767;  ///< To the statement after a FOR or a GO SUB.
constexpr Ticks kFor = 17'600;
constexpr Ticks kNext = 9140;
constexpr Ticks kFloatingNext = 2240;
constexpr Ticks kRead = 3190;
constexpr Ticks kRestore = 407;
constexpr Ticks kInteger = 3090;  ///< Taking a whole number from the calculator.
constexpr Ticks kRandomize = 110;
constexpr Ticks kPoke = 374;
constexpr Ticks kClear = 4830;

// The screen and the other devices.
constexpr Ticks kPrint = 1230;
constexpr Ticks kPrintItem = 2190;
constexpr Ticks kPrintStream = 4160;
constexpr Ticks kPrintAt = 5870;
constexpr Ticks kPrintColour = 3220;
constexpr Ticks kPrintTab = 2440;
constexpr Ticks kSeparator = 378;
constexpr Ticks kCharacter = 1650;
constexpr Ticks kBlockCharacter = 387;  ///< What working out a block graphic adds.
constexpr Ticks kKeyword = 841;
constexpr Ticks kNewLine = 764;
constexpr Ticks kControlCode = 707;
constexpr Ticks kKeywordSearch = 134;  ///< For each keyword before it in the ROM's table.
constexpr Ticks kListByte = 328;
constexpr Ticks kColour = 177;
constexpr Ticks kDrawingColour = 1420;
constexpr Ticks kBorder = 467;
constexpr Ticks kOpen = 4230;
constexpr Ticks kClose = 960;
constexpr Ticks kCls = 1900;
constexpr Ticks kClearLowerScreen = 3150;
constexpr Ticks kClearRow = 7050;
constexpr Ticks kScrollRow = 7240;
constexpr Ticks kPrinterRow = 7860;
constexpr Ticks kCopyRow = 2180;
constexpr Ticks kPlot = 682;
constexpr Ticks kDraw = 1660;
constexpr Ticks kPixel = 682;
constexpr Ticks kArc = 669'000;  ///< Working out the sides of an arc or a circle.
constexpr Ticks kArcStart = 165'000;
constexpr Ticks kArcTurn = 328'000;  ///< What an arc needs beyond a circle: turning its first side.
constexpr Ticks kArcSide = 64'800;
constexpr Ticks kBeep = 48'500;
constexpr Ticks kBeepFraction = 11'000;  ///< What a pitch between two semitones adds.
constexpr Ticks kKeyClick = 2500;

// Machine code. The Z80 counts its own T-states, so these are only for what inkey does in the ROM's place.
constexpr Ticks kInterrupt = 872;    ///< With no key down, and without its RET.
constexpr Ticks kChannelCall = 130;  ///< From RST 16 to a channel's routine, and back.

}  // namespace inkey::runtime::cost
