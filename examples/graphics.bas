# PLOT, DRAW and CIRCLE. The origin is at the bottom left, and the screen is 256
# pixels by 176. A cell holds one ink, so each figure keeps to its own cells.

  10 REM Graphics
  20 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS

# DRAW is relative to the last point. These straight lines suggest two curves.
 100 REM --- String art ---
 110 INK 5
 120 FOR n=0 TO 120 STEP 8
 130 PLOT 0,175-n: DRAW n,n-120
 140 PLOT 120,55+n: DRAW -n,120-n
 150 NEXT n

# A third number after DRAW bends the line through that angle, in radians.
 200 REM --- A flower of arcs ---
 210 INK 6: CIRCLE 192,115,58
 220 FOR n=0 TO 11
 230 LET x=INT (54*COS (n*PI/6)+.5): LET y=INT (54*SIN (n*PI/6)+.5)
 240 PLOT 192,115: DRAW x,y,PI/3
 250 PLOT 192,115: DRAW x,y,-PI/3
 260 NEXT n

 300 REM --- A wave, point by point ---
 310 INK 4
 320 FOR x=0 TO 255: PLOT x,23+20*SIN (x*PI/32): NEXT x
 330 INK 7
