10 PRINT "left","right"'"a";"b";TAB 10;"tab";TAB 3;"next row"
20 PRINT AT 5,28;"wraps round";AT 21,31;"z";AT 8,0;1/3,-1e10,1e-5,65536
30 PRINT "rubbed";CHR$ 8;CHR$ 8;"ER"
40 PRINT #0;AT 0,0;"lower screen";AT 1,20;"bottom";: PAUSE 0
