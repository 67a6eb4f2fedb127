10 BORDER 2: PAPER 1: INK 6: CLS
20 PRINT "permanent "; INK 4;"temporary": PRINT "permanent again"
30 PRINT CHR$ 16;CHR$ 3;"codes ";CHR$ 17;CHR$ 7;"in the text"
40 POKE 22528+32*5+5,215
