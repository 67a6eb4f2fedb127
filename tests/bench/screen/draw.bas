10 REM Every pixel plotted, then lines and circles, twenty times over.
20 FOR r=1 TO 20
30 FOR y=0 TO 175: FOR x=0 TO 255: PLOT OVER 1;x,y: NEXT x: NEXT y
40 FOR x=0 TO 255: PLOT x,0: DRAW OVER 1;255-2*x,175: NEXT x
50 FOR c=1 TO 87: CIRCLE OVER 1;128,88,c: NEXT c
60 NEXT r
