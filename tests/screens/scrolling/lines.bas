10 FOR n=1 TO 30: PRINT PAPER n-8*INT (n/8); INK 9;"line ";n: NEXT n
20 LPRINT "on paper"
