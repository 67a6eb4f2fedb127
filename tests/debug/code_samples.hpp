// Lines of BASIC that put machine code in place, for a test to add its own lines to.
#pragma once

#include <string>
#include <string_view>

namespace inkey::tests {

/// USR 40000 calls a routine three times, and then copies a block. USR 40027 turns on an interrupt routine, which
/// counts at 40100. USR 40046 waits for three interrupts, and USR 40052 adds one to the first variable.
inline std::string withCode(std::string_view lines) {
    return R"(1 CLEAR 39999: LET v=5: FOR a=40000 TO 40059: READ b: POKE a,b: NEXT a
2 DATA 6,3, 205,84,156, 16,251: REM 40000 LD B,3; CALL 40020; DJNZ 40002
3 DATA 33,0,88, 17,174,156, 1,4,0, 237,176, 201, 0: REM 40007 LD HL,22528; LD DE,40110; LD BC,4; LDIR; RET
4 DATA 197, 33,0,88, 52, 193, 201: REM 40020 PUSH BC; LD HL,22528; INC (HL); POP BC; RET
5 DATA 62,156, 237,71, 237,94, 201: REM 40027 LD A,156; LD I,A; IM 2; RET
6 DATA 245, 58,164,156, 60, 50,164,156, 241, 195,56,0: REM 40034 PUSH AF; count; POP AF; JP 56
7 DATA 6,3, 118, 16,253, 201: REM 40046 LD B,3; HALT; DJNZ 40048; RET
8 DATA 42,75,92, 35,35,35, 52, 201: REM 40052 LD HL,(VARS); INC HL three times; INC (HL); RET
9 POKE 40191,98: POKE 40192,156
)" + std::string(lines);
}

}  // namespace inkey::tests
