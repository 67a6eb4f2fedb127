10 REM This should colour the top row red. docs/debugging.md finds out why not.
20 CLEAR 39999: FOR a=40000 TO 40010: READ byte: POKE a,byte: NEXT a
30 RANDOMIZE USR 40000
40 DATA 33,0,88,6,32,54,16,35,16,250,201
