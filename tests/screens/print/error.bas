10 PRINT "before": BORDER 1
20 PRINT AT 22,0;"never"
