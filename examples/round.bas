# PLAY takes a string for each of the 128K's three voices, so this program runs as a 128K by itself.
# Frere Jacques is a round: every voice sings the same tune, each two bars behind the one before.

  10 REM Round
  20 BORDER 1: PAPER 1: INK 7: CLS
  30 PRINT AT 8,9;"Frere Jacques";AT 10,4; INK 5;"a round in three voices"

# A number sets the length of the notes after it: 3 is a quaver, 5 a crotchet and 7 a minim.
# Small letters are the octave that O chooses, and capitals the one above. Brackets play a phrase twice.
 100 REM --- The tune ---
 110 LET t$="(5CDEC)(5EF7G)(3GAGF5EC)(5Cg7C)"

# & is a rest, and 9 a whole bar. T is the tempo and V the volume. N keeps two numbers apart.
 200 REM --- Play ---
 210 PLAY "T160 O5 V13 N"+t$,"O4 V14 N9&&"+t$,"O3 V15 N9&&&&"+t$
