# Machine code: 22 bytes, read from DATA, that move the top third of the screen
# one pixel to the left.

  10 REM Scrolling with machine code
  20 CLEAR 59999: LET scroll=60000
  30 BORDER 1: PAPER 1: INK 6: BRIGHT 1: CLS

 100 REM --- Put the code above RAMTOP, where BASIC leaves it alone ---
 110 FOR a=scroll TO scroll+21: READ byte: POKE a,byte: NEXT a
 120 DATA 33,255,71: REM          LD HL,18431  the last byte
 130 DATA 14,64:     REM          LD C,64      rows of pixels
 140 DATA 229:       REM row      PUSH HL
 150 DATA 6,32:      REM          LD B,32      bytes in a row
 160 DATA 167:       REM          AND A        shift in a 0
 170 DATA 203,22:    REM byte     RL (HL)
 180 DATA 43:        REM          DEC HL
 190 DATA 16,251:    REM          DJNZ byte
 200 DATA 209:       REM          POP DE       what fell off the left
 210 DATA 26,136,18: REM          LD A,(DE): ADC A,B: LD (DE),A
 220 DATA 13:        REM          DEC C
 230 DATA 32,240:    REM          JR NZ,row
 240 DATA 201:       REM          RET

 300 REM --- Something to scroll ---
 310 PRINT AT 1,3;"Machine code moves this"
 320 PLOT 0,128: FOR x=1 TO 4: DRAW 32,20: DRAW 32-(x=4),-20: NEXT x
 330 PRINT AT 12,4;INK 7;"Press any key to stop it"

 400 REM --- USR calls the code ---
# LET takes the result. RANDOMIZE would too, but would also start RND again.
 410 LET result=USR scroll: IF INKEY$="" THEN GO TO 410
