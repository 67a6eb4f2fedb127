10 A$="ABRACADABRA"
20 PRINT INSTR(A$,"BRA");INSTR(3,A$,"BRA");INSTR(A$,"Z");INSTR(A$,"");INSTR(12,A$,"");INSTR("","")
30 PRINT STRING$(3,65);STRING$(2,"XY");STRING$(0,"X");"[";SPACE$(2.6);"]";POS(0)
40 MID$(A$,10)="XYZ": PRINT A$: MID$(A$,1,2)="12345": PRINT A$: MID$(A$,3,9)="-": PRINT A$
50 B$(2)="HELLO": MID$(B$(2),2,0)="X": MID$(B$(2),5)="!": PRINT B$(2)
60 SWAP A$,B$(2): PRINT A$;" ";B$(2): C$="": SWAP A$,C$: PRINT "[";A$;"]";C$
70 DEF FNA(X)=FNB(X): DEF FNB(X)=X+1
80 N(1)=5: N(2)=6: SWAP N(FNA(0)),N(FNA(1)): PRINT N(1);N(2): MID$(B$(FNA(1)),FNA(0))="=": PRINT B$(2)
