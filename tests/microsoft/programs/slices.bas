10 A$="CASTLE"
20 PRINT LEFT$(A$,4);"/";LEFT$(A$,99);"/";LEFT$(A$,0);"/";RIGHT$(A$,2);"/";RIGHT$(A$,99)
30 PRINT MID$(A$,2,3);"/";MID$(A$,5,99);"/";MID$(A$,3);"/";MID$(A$,99,1);"/";ASC(A$);CHR$(66)
