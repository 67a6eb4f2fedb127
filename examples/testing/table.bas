# Needs no keys, so it needs no script: inkey test table.bas

  10 REM Times table
  20 PRINT INK 1; INVERSE 1;" The seven times table "'
  30 FOR n=1 TO 10
  40 PRINT TAB 3-LEN STR$ n;n;" x 7 = "; INK 2;7*n
  50 NEXT n
