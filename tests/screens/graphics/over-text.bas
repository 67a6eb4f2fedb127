10 PRINT "struck out": PLOT 0,171: DRAW 47,0
20 PRINT AT 2,0;"o";CHR$ 8; OVER 1;"/"
30 PRINT AT 4,0;"gone";AT 4,0; OVER 1;"gone"
