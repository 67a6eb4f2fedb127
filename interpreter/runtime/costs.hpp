// What each piece of work costs on a Spectrum, in T-states, with contended memory and the interrupt included.
#pragma once

#include "interpreter/runtime/clock.hpp"

namespace inkey::runtime::cost {

// Finding things.
constexpr Ticks kSkipLine = 270;
constexpr Ticks kScanByte = 135;  ///< Reading through a line for a statement, a DATA, a DEF FN or a NEXT.
constexpr Ticks kScanLine = 300;
constexpr Ticks kSkipVariable = 260;
constexpr Ticks kSkipNameLetter = 35;
constexpr Ticks kMatchNameLetter = 110;  ///< Comparing with a long name that starts the same way.

// Expressions.
constexpr Ticks kExpression = 500;
constexpr Ticks kSpace = 70;
constexpr Ticks kNumberLiteral = 800;
constexpr Ticks kDigit = 40;
constexpr Ticks kStringLiteral = 1100;
constexpr Ticks kLiteralCharacter = 110;
constexpr Ticks kVariable = 1700;
constexpr Ticks kNameLetter = 450;
constexpr Ticks kParameter = 1400;
constexpr Ticks kBrackets = 900;
constexpr Ticks kElement = 600;
constexpr Ticks kSubscript = 3000;
constexpr Ticks kSlice = 600;
constexpr Ticks kSliceBound = 1900;
constexpr Ticks kCall = 2500;
constexpr Ticks kArgument = 1300;

constexpr Ticks kAdd = 1700;
constexpr Ticks kSubtract = 1900;
constexpr Ticks kMultiply = 2600;
constexpr Ticks kDivide = 7800;
constexpr Ticks kPower = 380'000;
constexpr Ticks kCompare = 2400;
constexpr Ticks kLogic = 1700;
constexpr Ticks kNegate = 1300;

// What the floating form adds to the costs above, which are for small whole numbers.
constexpr Ticks kFloatingAdd = 1500;
constexpr Ticks kFloatingMultiply = 3700;
constexpr Ticks kFloatingInt = 1800;
constexpr Ticks kRounding = 5000;

constexpr Ticks kSimpleFunction = 1400;
constexpr Ticks kInt = 2200;
constexpr Ticks kRnd = 46'000;
constexpr Ticks kPi = 2000;
constexpr Ticks kSin = 150'000;
constexpr Ticks kCos = 153'000;
constexpr Ticks kTan = 310'000;
constexpr Ticks kAsn = 620'000;
constexpr Ticks kAtn = 220'000;
constexpr Ticks kLn = 235'000;
constexpr Ticks kExp = 145'000;
constexpr Ticks kSqr = 380'000;
constexpr Ticks kPeek = 2800;
constexpr Ticks kInkey = 1500;
constexpr Ticks kScreenQuery = 4500;
constexpr Ticks kScreenShape = 140;  ///< Each character that SCREEN$ tries.

constexpr Ticks kChr = 5000;
constexpr Ticks kConcatenate = 4500;
constexpr Ticks kCompareStrings = 2800;
constexpr Ticks kCompareCharacter = 90;
constexpr Ticks kCopyByte = 25;
constexpr Ticks kVal = 7000;
constexpr Ticks kValCharacter = 700;
constexpr Ticks kValDigit = 6000;
constexpr Ticks kValFractionDigit = 16'000;
constexpr Ticks kStr = 4000;
constexpr Ticks kStrCharacter = 2500;
constexpr Ticks kFormatSmall = 10'000;
constexpr Ticks kFormatFloating = 55'000;

// Statements.
constexpr Ticks kStart = 230'000;  ///< Checking and obeying the command that starts a program.
constexpr Ticks kStatement = 1100;
constexpr Ticks kEmptyStatement = 400;
constexpr Ticks kRem = 900;
constexpr Ticks kLet = 400;
constexpr Ticks kNewVariable = 2500;
constexpr Ticks kLetString = 4800;
constexpr Ticks kLetSlice = 2700;
constexpr Ticks kDim = 3000;
constexpr Ticks kIf = 500;
constexpr Ticks kJump = 1500;
constexpr Ticks kGoSub = 400;
constexpr Ticks kReturn = 500;
constexpr Ticks kFor = 9000;
constexpr Ticks kNext = 9500;
constexpr Ticks kRead = 900;
constexpr Ticks kRestore = 1500;
constexpr Ticks kInteger = 1000;  ///< Taking a whole number from the calculator.
constexpr Ticks kClear = 3000;

// The screen and the other devices.
constexpr Ticks kPrint = 900;
constexpr Ticks kPrintItem = 600;
constexpr Ticks kSeparator = 250;
constexpr Ticks kCharacter = 1850;
constexpr Ticks kControlCode = 600;
constexpr Ticks kKeywordSearch = 110;  ///< For each keyword before it in the ROM's table.
constexpr Ticks kListByte = 400;
constexpr Ticks kColour = 900;
constexpr Ticks kClearRow = 6900;
constexpr Ticks kScrollRow = 7200;
constexpr Ticks kPrinterRow = 9000;
constexpr Ticks kPlot = 1500;
constexpr Ticks kPixel = 750;
constexpr Ticks kArc = 800'000;
constexpr Ticks kArcTurn = 500'000;  ///< What an arc needs beyond a circle: turning its first side.
constexpr Ticks kArcSide = 75'000;
constexpr Ticks kBeep = 75'000;
constexpr Ticks kKeyClick = 2500;

}  // namespace inkey::runtime::cost
