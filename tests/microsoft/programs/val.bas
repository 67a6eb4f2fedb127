10 A=VAL("2+3"):PRINT A;VAL("");VAL("X");VAL(" -1.5E2Z");VAL("1 2");VAL("+.5")
