# Played by win.play and lose.play. See docs/testing.md.

  10 REM Guess the number
  20 PRINT INK 1;"I have a number from 1 to 9."''"Press any key."
  30 PAUSE 0: RANDOMIZE : CLS
  40 LET secret=1+INT (RND*9): LET tries=0
  50 INPUT "Your guess? ";guess: LET tries=tries+1
  60 IF guess=secret THEN PRINT INK 4;guess;": Right, in ";tries: STOP
  70 PRINT guess;": Too ";"high" AND guess>secret;"low" AND guess<secret
  80 IF tries<3 THEN GO TO 50
  90 PRINT INK 2;"It was ";secret
