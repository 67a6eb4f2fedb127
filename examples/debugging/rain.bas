10 REM Rainfall. The total is wrong: docs/debugging.md finds out why.
20 LET t=0
30 FOR m=1 TO 4
40 READ m$,r
50 LET t=t+r
60 PRINT AT m,0;m$;" ";r: GO SUB 200
70 NEXT m
80 PRINT AT 6,0;"Total ";t;" mm"
90 STOP
100 DATA "Jan",83,"Feb",61,"Mar",48,"Apr",55
200 REM Draw a bar, one block for each 5 mm
210 FOR t=1 TO r/5
220 PRINT AT m,7+t; INK 1;CHR$ 143
230 NEXT t
240 RETURN
