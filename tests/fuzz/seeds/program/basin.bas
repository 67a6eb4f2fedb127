Check 1A2B3C4D
Auto 20
Var n: Num = 4
Var a$: Str = "kept"
Var v: NumArray(3) = 7, 8, 9
Var s$: StrArray(2, 2) = "ab", "cd"
Var i: NumFOR = 1, 3, 1, 10, 2
  10 FOR i=1 TO 3: PRINT "\{i2p7}\#145\{a1,2}";n;a$;v(2);s$(1)
  20 NEXT i
