# BEEP takes a length in seconds and a pitch in semitones above middle C.
# This plays the opening of Beethoven's Ode to Joy and plots it as it goes.

  10 REM Sound
  20 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
  30 PRINT AT 1,11;"Ode to Joy"
  40 LET beat=.4: LET x=20

# The white notes from C to G. Each semitone is one row, or 8 pixels, higher.
 100 REM --- Label the notes ---
 110 FOR n=1 TO 5: READ n$,pitch: PRINT AT 14-pitch,0; INK 5;n$: NEXT n
 120 DATA "C",0,"D",2,"E",4,"F",5,"G",7

 200 REM --- Play ---
 210 FOR n=1 TO 30: READ pitch,beats
 220 FOR y=58 TO 61: PLOT INK 6;x,y+8*pitch: DRAW INK 6;INT (7*beats)-2,0: NEXT y
 230 BEEP beat*beats,pitch: LET x=x+7*beats
 240 NEXT n

# Pairs of pitch and beats, two bars to a line.
 300 REM --- The tune ---
 310 DATA 4,1, 4,1, 5,1, 7,1,   7,1, 5,1, 4,1, 2,1
 320 DATA 0,1, 0,1, 2,1, 4,1,   4,1.5, 2,.5, 2,2
 330 DATA 4,1, 4,1, 5,1, 7,1,   7,1, 5,1, 4,1, 2,1
 340 DATA 0,1, 0,1, 2,1, 4,1,   2,1.5, 0,.5, 0,2
