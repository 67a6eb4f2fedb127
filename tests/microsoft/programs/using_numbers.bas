10 DATA 0,.26,-.26,1.25,-12.5,72.996,1234.5,.04,1E6
20 DATA "##.##","#.##",".##","###","+##.#","##.#-","##.#+","$$###.##","**$#,###.##","#,###,###","##.","**##"
30 DATA "##.##^^^^","+.###^^^^","#.#^^^^-"
40 FOR I=1 TO 9: READ V(I): NEXT
50 FOR F=1 TO 15: READ F$: PRINT F$
60 FOR I=1 TO 9: PRINT USING F$;V(I);: PRINT "|";: IF I=5 THEN PRINT
70 NEXT I: PRINT: NEXT F
