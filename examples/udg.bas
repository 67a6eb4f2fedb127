# User-defined graphics: 21 characters, A to U, that a program can redraw.
# In a file, \a stands for graphic A. USR "a" is the address of its eight bytes,
# one for each row of pixels.

  10 REM User-defined graphics
  20 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS

 100 REM --- Define A and B ---
 110 FOR n=0 TO 15: READ bits: POKE USR "a"+n,bits: NEXT n
 120 DATA BIN 00100100,\
          BIN 00011000,\
          BIN 01111110,\
          BIN 11011011,\
          BIN 11111111,\
          BIN 00111100,\
          BIN 01000010,\
          BIN 10000001
 130 DATA BIN 01000010,\
          BIN 00011000,\
          BIN 01111110,\
          BIN 11011011,\
          BIN 11111111,\
          BIN 00111100,\
          BIN 01000010,\
          BIN 00100100

# POINT reads a pixel back. The top left cell covers x 0 to 7 and y 175 to 168.
 200 REM --- Magnify A ---
 210 PRINT AT 0,0;"\a is made of these eight bytes:"
 220 FOR r=0 TO 7
 230 FOR c=0 TO 7: PRINT AT 3+r,9+c; PAPER 1+3*POINT (c,175-r);" ";: NEXT c
 240 PRINT "  ";PEEK (USR "a"+r)
 250 NEXT r

# Swapping two shapes makes them walk. The leading space rubs out the last step.
 300 REM --- March ---
 310 LET a$=" \a \a \a \a \a \a": LET b$=" \b \b \b \b \b \b"
 320 FOR c=0 TO 9
 330 FOR r=0 TO 2: PRINT AT 14+2*r,c; INK 4+r;a$: NEXT r
 340 LET t$=a$: LET a$=b$: LET b$=t$: BEEP .02,-20: PAUSE 12
 350 NEXT c
