10 REM A game's mixture: FN, VAL, RND, slices of a character array, READ and GO SUB.
20 DEF FN w(n,s)=n-s*INT (n/s)+1: DIM m$(20,30)
30 FOR t=1 TO 300000: LET y=FN w(t,20): LET x=INT (RND*VAL "24")+1
40 RESTORE: READ w$,f$: LET m$(y,x)=(w$ AND t/2=INT (t/2))+f$: GO SUB 100
50 NEXT t: STOP
100 PRINT AT y,x;m$(y,x TO x+6): RETURN
110 DATA "#","."
