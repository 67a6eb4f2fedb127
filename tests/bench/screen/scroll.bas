10 REM Two hundred thousand lines scrolling by.
20 FOR i=1 TO 200000: PRINT "line ";i: NEXT i
