# Welcome. Some things to try:
#  - Click a star or a window, to go back to the statement that drew it.
#  - Drag the timeline under the screen.
#  - Click in the margin for a breakpoint, then step either way.
#  - Put the cursor on a keyword, and press F1 to learn about it.
#  - Change a number, and press Ctrl+Enter to run it again.

  10 REM City lights
  20 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
  30 FOR n=0 TO 7: READ row: POKE USR "a"+n,row: NEXT n
  40 DATA 0,0,60,60,60,60,0,0

 100 REM --- The sky ---
 110 FOR n=1 TO 70
 120 PLOT INK 5+2*INT (RND*2);RND*255,112+RND*63
 130 NEXT n
 140 FOR y=-14 TO 14: LET half=INT SQR (210-y*y)
 150 PLOT INK 6;208-half,152+y: DRAW INK 6;2*half,0
 160 NEXT y

 200 REM --- The city ---
 210 LET left=0: LET wall=1: LET lit=0
 220 LET width=2+INT (RND*3): IF left+width>30 THEN LET width=32-left
 230 LET floors=3+INT (RND*8): GO SUB 500
 240 LET left=left+width: LET wall=wall+1: IF wall>3 THEN LET wall=1
 250 IF left<32 THEN GO TO 220

 300 REM --- The river ---
 310 FOR n=1 TO 50
 320 PLOT INK 1;RND*235,RND*30: DRAW INK 1+4*(RND>.7);RND*20,0
 330 NEXT n
 340 PRINT AT 1,1;lit;" windows are lit"
 350 STOP

 500 REM --- One building ---
 510 FOR y=17 TO 18-floors STEP -1
 520 FOR x=left TO left+width-1
 530 LET light=RND>.55: LET lit=lit+light
 540 PRINT AT y,x; BRIGHT 0; PAPER wall; INK 6*light;"\a"
 550 NEXT x: NEXT y
 560 RETURN
