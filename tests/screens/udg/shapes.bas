10 PRINT "\a\b\u are letters at first"
20 FOR n=0 TO 7: POKE USR "a"+n,2^n: POKE USR "u"+n,170/(1+(n>3)): NEXT n
30 PRINT "\a\b\u"; INVERSE 1;"\a\u"; INVERSE 0; INK 2;"\a"
40 PRINT "\a was redrawn after this": POKE USR "a",255: PRINT "\a"
