10 REM A million coloured words and numbers, placed with AT.
20 FOR r=1 TO 25000: FOR y=0 TO 19
30 PRINT AT y,2; INK y/3;"score ";r;AT y,20; PAPER 5;y/8
40 NEXT y: NEXT r
