// What each piece of work costs on a Spectrum, in T-states, with contended memory and the interrupt included.
#pragma once

#include "interpreter/runtime/clock.hpp"

namespace inkey::runtime::cost {

// Finding things.
constexpr Ticks kSkipLine = 281;
constexpr Ticks kScanByte = 140;  ///< Reading through a line for a statement, a DATA, a DEF FN or a NEXT.
constexpr Ticks kScanNumber = 52;
constexpr Ticks kScanStatement = 329;
constexpr Ticks kScanLine = 206;
constexpr Ticks kSkipVariable = 284;
constexpr Ticks kSkipLongName = 276;
constexpr Ticks kSkipString = 259;  ///< Or an array.
constexpr Ticks kSkipNameLetter = 30;
constexpr Ticks kMatchName = 100;
constexpr Ticks kMatchNameLetter = 84;  ///< Comparing with a long name that starts the same way.

// Expressions.
constexpr Ticks kExpression = 0;
constexpr Ticks kSpace = 220;
constexpr Ticks kNumberLiteral = 1030;
constexpr Ticks kDigit = 23;
constexpr Ticks kStringLiteral = 688;
constexpr Ticks kLiteralCharacter = 120;
constexpr Ticks kVariable = 2010;
constexpr Ticks kNameLetter = 413;
constexpr Ticks kParameter = 1360;
constexpr Ticks kBrackets = 1450;
constexpr Ticks kElement = 888;
constexpr Ticks kSubscript = 4420;
constexpr Ticks kRowSubscript = 799;  ///< What a subscript of a character array adds to a slice.
constexpr Ticks kSlice = 1190;
constexpr Ticks kSliceBound = 3210;
constexpr Ticks kCall = 3040;
constexpr Ticks kArgument = 3130;

constexpr Ticks kAdd = 2000;
constexpr Ticks kSubtract = 2870;
constexpr Ticks kMultiply = 3250;
constexpr Ticks kDivide = 9580;
constexpr Ticks kPowerOfZero = 8100;
constexpr Ticks kPower = 379'000;
constexpr Ticks kCompare = 3670;
constexpr Ticks kLogic = 2530;
constexpr Ticks kNot = 2380;
constexpr Ticks kNegate = 2980;

// What the floating form adds to the costs above, which are for small whole numbers.
constexpr Ticks kFloatingAdd = 1860;
constexpr Ticks kFloatingCompare = 1440;
constexpr Ticks kFloatingMultiply = 4030;
constexpr Ticks kNegativeInt = 8850;
constexpr Ticks kRounding = 6980;

constexpr Ticks kAbs = 2470;
constexpr Ticks kSgn = 2580;
constexpr Ticks kLen = 3480;
constexpr Ticks kCode = 3580;
constexpr Ticks kUdgAddress = 3400;
constexpr Ticks kInt = 4930;
constexpr Ticks kRnd = 48'500;
constexpr Ticks kPi = 3570;
constexpr Ticks kSin = 121'000;
constexpr Ticks kCos = 129'000;
constexpr Ticks kReduceAngle = 26'900;  ///< What any angle but zero adds.
constexpr Ticks kTan = 277'000;
constexpr Ticks kAsn = 240'000;
constexpr Ticks kAcs = 248'000;
constexpr Ticks kAtn = 214'000;
constexpr Ticks kLn = 235'000;
constexpr Ticks kExp = 149'000;
constexpr Ticks kRootOfZero = 3980;
constexpr Ticks kSqr = 379'000;
constexpr Ticks kPeek = 4550;
constexpr Ticks kIn = 4400;
constexpr Ticks kUsr = 4580;
constexpr Ticks kInkey = 967;
constexpr Ticks kMakeCharacter = 3000;  ///< When INKEY$ or SCREEN$ finds one.
constexpr Ticks kScreenQuery = 7660;
constexpr Ticks kScreenString = 8000;
constexpr Ticks kScreenShape = 140;  ///< Each character that SCREEN$ tries.

constexpr Ticks kChr = 6330;
constexpr Ticks kConcatenate = 5350;
constexpr Ticks kCompareStrings = 4970;
constexpr Ticks kCompareCharacter = 140;
constexpr Ticks kCopyByte = 29;
constexpr Ticks kVal = 7460;
constexpr Ticks kValCharacter = 1330;
constexpr Ticks kValNumber = 3170;
constexpr Ticks kValDigit = 9470;
constexpr Ticks kValLongDigit = 16'000;  ///< Past the range of small whole numbers.
constexpr Ticks kValFractionDigit = 22'900;
constexpr Ticks kValExponent = 12'300;
constexpr Ticks kStr = 5410;
constexpr Ticks kStrCharacter = 2600;
constexpr Ticks kFormatZero = 3410;
constexpr Ticks kFormat = 24'200;
constexpr Ticks kFormatFloating = 3370;
constexpr Ticks kFormatBit = 119;        ///< Each bit of the whole part.
constexpr Ticks kFormatScaled = 20'300;  ///< A number below 1 or above 2^27 is first scaled by a power of ten.
constexpr Ticks kFormatScaleBit = 6490;  ///< Each bit of that power.

// Statements.
constexpr Ticks kStart = 218'000;  ///< Checking and obeying the command that starts a program.
constexpr Ticks kStatement = 1170;
constexpr Ticks kLine = 336;
constexpr Ticks kEmptyStatement = 438;
constexpr Ticks kRem = 971;
constexpr Ticks kLet = 2110;
constexpr Ticks kNewVariable = 3390;
constexpr Ticks kLetString = 2220;
constexpr Ticks kReclaim = 3930;  ///< Taking a variable out.
constexpr Ticks kLetSlice = 2290;
constexpr Ticks kLetStringByte = 60;
constexpr Ticks kLetSliceByte = 50;
constexpr Ticks kDim = 0;
constexpr Ticks kDimSize = 5890;
constexpr Ticks kDimByte = 44;
constexpr Ticks kIf = 2500;
constexpr Ticks kJump = 388;
constexpr Ticks kGoSub = 0;
constexpr Ticks kReturn = 0;
constexpr Ticks kComeBack = 845;  ///< To the statement after a FOR or a GO SUB.
constexpr Ticks kFor = 16'500;
constexpr Ticks kNext = 8210;
constexpr Ticks kFloatingNext = 2170;
constexpr Ticks kRead = 2250;
constexpr Ticks kRestore = 316;
constexpr Ticks kInteger = 2730;  ///< Taking a whole number from the calculator.
constexpr Ticks kRandomize = 171;
constexpr Ticks kPoke = 521;
constexpr Ticks kClear = 4850;

// The screen and the other devices.
constexpr Ticks kPrint = 1020;
constexpr Ticks kPrintItem = 1870;
constexpr Ticks kPrintStream = 3960;
constexpr Ticks kPrintAt = 5540;
constexpr Ticks kPrintColour = 3030;
constexpr Ticks kPrintTab = 2220;
constexpr Ticks kSeparator = 376;
constexpr Ticks kCharacter = 1650;
constexpr Ticks kBlockCharacter = 365;  ///< What working out a block graphic adds.
constexpr Ticks kKeyword = 808;
constexpr Ticks kNewLine = 751;
constexpr Ticks kControlCode = 710;
constexpr Ticks kKeywordSearch = 134;  ///< For each keyword before it in the ROM's table.
constexpr Ticks kListByte = 333;
constexpr Ticks kColour = 0;
constexpr Ticks kDrawingColour = 1280;
constexpr Ticks kBorder = 439;
constexpr Ticks kOpen = 3850;
constexpr Ticks kClose = 687;
constexpr Ticks kCls = 1900;
constexpr Ticks kClearLowerScreen = 3180;
constexpr Ticks kClearRow = 7050;
constexpr Ticks kScrollRow = 7240;
constexpr Ticks kPrinterRow = 7860;
constexpr Ticks kCopyRow = 2170;
constexpr Ticks kPlot = 1030;
constexpr Ticks kDraw = 1280;
constexpr Ticks kPixel = 677;
constexpr Ticks kArc = 670'000;
constexpr Ticks kArcStart = 165'000;
constexpr Ticks kArcTurn = 327'000;  ///< What an arc needs beyond a circle: turning its first side.
constexpr Ticks kArcSide = 65'000;
constexpr Ticks kBeep = 46'100;
constexpr Ticks kBeepFraction = 7460;  ///< What a pitch between two semitones adds.
constexpr Ticks kKeyClick = 2500;

}  // namespace inkey::runtime::cost
