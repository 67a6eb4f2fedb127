# A scrolling view of a dungeon floor: the idea behind programs/dorin.bas.
#
# The player stays in the middle of the view and the map slides past. Printing
# it cell by cell would take seconds, so each row of the map is kept as a string
# that is ready to print, colours and all, and the view is a slice of each row.

  10 REM Viewport
# Change these. The size should be odd, so that there is a middle, and the view
# must fit between rows 2 and 19.
  20 LET size=7: LET top=7: LET left=12
# FN d rolls a die with n sides. FN c$ makes a cell, which is three characters:
# the INK control code, a colour and a symbol.
  30 DEF FN d(n)=1+INT (RND*n)
  40 DEF FN c$(i,s$)=CHR$ 16+CHR$ i+s$
  50 GO TO 1000

# x,y is the player's place in the grid. The map has a black margin as wide as
# the view's reach, so the view's corner is at x,y in the map and no slice can
# run off its edge.
 100 REM --- Show the view ---
 110 FOR j=0 TO size-1: PRINT AT top+j,left;m$(y+j,3*x-2 TO 3*(x+size-1)): NEXT j
 120 PRINT AT top+reach,left+reach;"@"

# LAST K, unlike INKEY$, remembers a key that was tapped while we were drawing.
 200 REM --- Take a step ---
 210 PAUSE 0: LET k$=CHR$ PEEK 23560
 220 IF k$>="A" AND k$<="Z" THEN LET k$=CHR$ (CODE k$+32)
 230 LET dx=(k$="p")-(k$="o"): LET dy=(k$="a")-(k$="q")
 240 IF m$(y+dy+reach,3*(x+dx+reach))="\::" THEN BEEP .02,-24: GO TO 200
 250 LET x=x+dx: LET y=y+dy
 260 GO TO 100

 500 REM --- Dig from x1,y1 to x2,y2 ---
 510 IF x1>x2 THEN LET j=x1: LET x1=x2: LET x2=j
 520 IF y1>y2 THEN LET j=y1: LET y1=y2: LET y2=j
 530 FOR j=y1 TO y2: LET m$(j+reach,3*(x1+reach)-2 TO 3*(x2+reach))=f$: NEXT j
 540 RETURN

1000 REM --- Draw the screen ---
1010 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS : RANDOMIZE
1020 PRINT PAPER 1; INK 6;TAB 12;"VIEWPORT",
1030 PRINT AT 21,1;"Q up  A down  O left  P right"
1040 PLOT 8*left-3,178-8*top: DRAW 8*size+5,0: DRAW 0,-8*size-5: DRAW -8*size-5,0: DRAW 0,8*size+5

# b$, r$ and f$ are long runs of black, rock and floor. A slice that is assigned
# to takes as much of one as fits.
1100 REM --- Fill the grid with rock ---
1110 LET reach=INT (size/2): LET span=16+2*reach: DIM m$(span,3*span)
1120 LET b$=FN c$(0," "): LET r$=FN c$(4,"\::"): LET f$=FN c$(7,".")
1130 FOR j=1 TO 5: LET b$=b$+b$: LET r$=r$+r$: LET f$=f$+f$: NEXT j
1140 FOR j=1 TO span: LET m$(j)=b$: NEXT j
1150 FOR j=1 TO 16: LET m$(j+reach,3*reach+1 TO 3*(reach+16))=r$: NEXT j

# Each room is joined to the one before by two thin rectangles, which make an L.
# x,y ends at the centre of the last room, and the player starts there.
1200 REM --- Dig 3 to 5 rooms ---
1210 FOR n=1 TO 2+FN d(3)
1220 LET w=2+FN d(4): LET x1=1+FN d(15-w): LET x2=x1+w-1: LET cx=x1+INT (w/2)
1230 LET h=2+FN d(4): LET y1=1+FN d(15-h): LET y2=y1+h-1: LET cy=y1+INT (h/2)
1240 GO SUB 500
1250 IF n>1 THEN LET x1=x: LET x2=cx: LET y1=y: LET y2=y: GO SUB 500
1260 IF n>1 THEN LET x1=cx: LET x2=cx: LET y1=y: LET y2=cy: GO SUB 500
1270 LET x=cx: LET y=cy
1280 NEXT n
1290 GO TO 100
