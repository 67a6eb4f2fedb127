# Every colour the Spectrum has. Each 8x8 cell of the screen has one INK and one
# PAPER, and may be BRIGHT or FLASH as a whole.

  10 REM Colours
  20 BORDER 0: PAPER 0: INK 7: CLS
  30 PRINT AT 0,1;"PAPER";TAB 13;"with INK 0 to 7"

# Colours inside a PRINT last only to its end. INK 9 is whichever of black and
# white stands out against the paper.
 100 REM --- A band for each paper ---
 110 FOR p=0 TO 7: READ n$: LET n$=STR$ p+" "+n$
 120 FOR b=0 TO 1
 130 PRINT AT 2+2*p+b,0; PAPER p; BRIGHT b; INK 9;" ";n$;TAB 13;
 140 FOR i=0 TO 7: PRINT PAPER p; BRIGHT b; INK i;i;" ";: NEXT i
 150 PRINT PAPER p; BRIGHT b;"   "
 160 LET n$="  bright": NEXT b
 170 NEXT p
 180 DATA "black","blue","red","magenta","green","cyan","yellow","white"

# ATTR reads a cell back as INK + 8*PAPER + 64*BRIGHT + 128*FLASH.
 200 REM --- Flash and inverse ---
 210 PRINT AT 19,1; INVERSE 1;" INVERSE "; INVERSE 0;"  "; FLASH 1; INK 6; PAPER 2;" FLASH "
 220 PRINT AT 19,21;"ATTR ";ATTR (19,12)
