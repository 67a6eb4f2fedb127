10 FOR p=0 TO 7: PRINT PAPER p; INK 9;" ink 9 "; INK p; PAPER 9;" paper 9 ": NEXT p
20 FOR p=0 TO 7: PRINT AT p,4; PAPER 8; INK 8; BRIGHT 1;"kept": NEXT p
