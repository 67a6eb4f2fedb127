"""The programs that the costs in interpreter/runtime/state/costs.hpp were fitted to. Each repeats one piece of work."""
from collections.abc import Iterator

NUMBERS = "LET a=0: LET b=37: LET c=5: LET x=3.14159: LET y=.7182: LET z=-41.37"
STRINGS = 'LET a=0: LET b=7: LET x=2.6: LET s$="spectrum": LET t$="spectral": LET a$=""'
ARRAYS = "LET a=0: LET b=3: LET x=2.6: DIM p(9): DIM q(9,9): DIM r(4,4,4): DIM u$(9): DIM v$(9,12): DIM w$(4,4,6)"
LONG = 'LET a=0: DIM d$(400): LET s$=d$: LET t$=d$( TO 90): LET a$=""'
FUNCTIONS = ('DEF FN f()=1: DEF FN g(p)=p: DEF FN h(p,q,r)=r+q*p: DEF FN k(p,q)=b+c: DEF FN f$(p$)=p$: '
             'DEF FN g$(p$,p)=p$(p)+"!"')

NUMERIC = """
1 12345 3.14159 b (b) (((b))) b+c b+c+b+c+1 b-c c-b-1 b*c b*c*3 255*b b/c b/2 x/y 1/x i/7 -b -x b+x x+y x+z x-y x-x
1000.5+y 60000+60000 x*y x*z b*x x*2 x*.5 a*0*x 300*300 b=c b<>c b<c b>c b<=c b>=c b=b x=y x<y x>z x>0 x<b x=x
(b+c)*(b-c) b+c*2-1 x*x+y*y<4 RND RND*6 PI
""".split() + """
b AND c,b OR c,0 AND c,b OR 0,NOT b,NOT 0,b>1 AND c<9 OR b=2,ABS b,ABS z,SGN b,SGN z,INT b,INT x,INT y,INT z,INT -b
INT (b/c),INT (i*1000.3),INT (RND*6)+1,PEEK 40000,PEEK b+PEEK 23672,PEEK (x+30000),IN 254,IN 31,USR "a",USR 7962
BIN 10101010,b + c + 1,VAL "1",VAL "12345",VAL "3.14159",VAL "b",VAL "b*c+b-c",VAL "1+2+3",VAL ".5",VAL "1e4"
VAL "123456789",VAL "250",VAL "64000",VAL "INT x",VAL STR$ b,CODE INKEY$
""".replace("\n", ",").strip(",").split(",") + ["POINT (b,c)", "ATTR (c,c)", "ATTR (x,y)"]

SERIES = [f"{name} {argument}" for name, arguments in {
    "SIN": "0 i x y z (i/9) (i*PI/8)", "COS": "0 i x y z (i/9) (i*PI/8)", "TAN": "0 i y z", "ATN": "0 1 i y z (i/9)",
    "ASN": "0 1 y (i/9)", "ACS": "0 1 y (i/9)", "LN": "1 2 i x y (i*b)", "EXP": "0 1 i x y z",
    "SQR": "0 1 2 i x y (i*b)"}.items() for argument in arguments.split()] + "2^i i^2 x^y x^2 10^c 0^c 1^c b^0".split()

PRINTED = "0 7 b 999 54321 -b b/1 1234567 99999999 1e9 1.2345e20 x 2.5 z 12345.678 y .5 .01 1e-5 1.2345e-20 i/7".split()

ON_NUMBERS = """
REM
REM a longer remark, which costs no more
LET a=1: LET a=2: LET a=3
LET a=1:::: LET a=2
IF b THEN REM
IF 0 THEN PRINT "never"
IF b>c THEN LET a=1
IF b<c THEN LET a=1
IF b THEN IF c THEN IF x THEN LET a=1
FOR j=1 TO 1: NEXT j
FOR j=1 TO 10: NEXT j
FOR j=10 TO 1 STEP -1: NEXT j
FOR j=1 TO 1 STEP 2: NEXT j
FOR j=0 TO 1 STEP .1: NEXT j
FOR j=1 TO b/c: NEXT j
FOR j=x TO 9: NEXT j
FOR j=1 TO 0: LET a=1: NEXT j
LET a=1: LET a=b+c+12345: LET a=x: FOR j=1 TO 9: NEXT j
POKE 40000,b
POKE 40000+x,y
POKE 16384+i,255
OUT 254,c
BORDER c
RANDOMIZE
RANDOMIZE b
INK 2
PAPER 6: BRIGHT 1: FLASH 0
OVER 0: INVERSE 0
OPEN #4,"s"
OPEN #4,"s": CLOSE #4
DATA 1,2,3,"four"
DEF FN z(p)=p+1
PRINT ;
PRINT ;;;;;;
PRINT AT 1,1;
PRINT AT c,c;AT 2,2;AT 3,3;
PRINT AT x,y;
PRINT AT 1,1;"a"
PRINT AT 1,1;"a";"b";"c";"d";
PRINT AT 1,1;"the quick brown fox jumps over the lazy dog";
PRINT AT 1,1;"                    ";
PRINT AT 1,1;"\\a\\b\\c\\d\\e\\f\\g\\h\\i\\j";
PRINT AT 1,1;"\\::\\:.\\.:\\::\\ :\\::\\:.\\.:\\::\\ :";
PRINT AT 1,1;"\\{165}\\{170}";
PRINT AT 1,1;"\\{245}\\{255}";
PRINT AT 1,1;"\\{16}\\{2}\\{17}\\{6}ab\\{8}\\{8}";
PRINT AT 1,1''''
PRINT AT 1,1,,
PRINT AT 1,1;TAB 2;TAB 3;
PRINT AT 1,1;TAB 30;
PRINT INK 2;
PRINT INK 2; PAPER 6; BRIGHT 1; FLASH 0;
PRINT AT 1,1; OVER 1; INVERSE 1; INK 9;"abcdef";
PRINT #2;#2;
PRINT #0;AT 0,0;"lower screen";
LPRINT "printer"
LPRINT
PLOT b,c
PLOT x,y
PLOT INK 2; OVER 1;b,c
PLOT b,c: DRAW 1,1
PLOT b,c: DRAW 60,0
PLOT b,c: DRAW 40,40: DRAW -9,-30
PLOT b,c: DRAW x,y
LET a$=SCREEN$ (1,1)
PRINT AT 1,1;"z": LET a$=SCREEN$ (1,1)
PRINT AT 1,1;"\\:.": LET a$=SCREEN$ (1,1)
LET a$=INKEY$
IF INKEY$="" THEN REM
BEEP .001,0
BEEP .01,b
BEEP .005,x
BEEP .02,-20
BEEP 0,0
""".strip().split("\n")

SLOW = """
CLS
INPUT ""
INPUT "prompt";
PRINT AT 21,0'': POKE 23692,9
PRINT "x"'"y"'"z"'"w"
RANDOMIZE USR 3582
RANDOMIZE USR 3435
COPY
PRINT AT 0,0;: LIST 20
LLIST
CIRCLE 99,88,2
CIRCLE 99,88,10
CIRCLE 99,88,b
CIRCLE 99,88,80
PLOT 99,88: DRAW 9,9,1
PLOT 99,88: DRAW 60,9,x
PLOT 99,88: DRAW -50,40,y
PLOT 99,88: DRAW 20,0,-5
PLOT 0,0: DRAW 255,175
DIM p(1)
DIM p(500)
DIM p(9,9,9)
DIM p$(20,32)
DIM p(300): DIM q(300)
""".strip().split("\n")

ON_STRINGS = """
LET a$="";LET a$="a";LET a$="the quick brown fox jumps";LET a$=s$;LET a$=s$: LET b$=t$;LET a$=s$+t$;LET a$=s$+t$+"!"+s$
LET a$=s$(b);LET a$=s$(x);LET a$=s$(2 TO b);LET a$=s$( TO b);LET a$=s$(b TO );LET a$=s$( TO );LET a$="abcdefgh"(b)
LET a$=(s$+t$)(2 TO b);LET s$(b)="x";LET s$(2 TO b)=t$;LET a$=CHR$ b;LET a$=CHR$ b+CHR$ 65;LET a$=s$ AND b
LET a$=("yes" AND b)+("no" AND a);LET a=LEN s$;LET a=CODE s$;LET a=CODE s$(b);LET a=s$=t$;LET a=s$<t$;LET a=s$<>"x"
LET a=s$>=s$;LET a=a$="";IF s$(b)="u" THEN REM;LET a$=VAL$ "s$";LET a$=a$+"x"
""".strip().replace("\n", ";").split(";")
ON_ARRAYS = """
LET a=p(b);LET a=p(1)+p(2);LET a=p(x);LET a=q(b,b);LET a=r(b,b,b);LET p(b)=1;LET q(b,2)=1;LET r(1,2,3)=q(b,b)
LET a=p(b+1);LET a$=u$;LET a$=u$(b);LET a$=v$(b);LET a$=v$(b,b);LET a$=v$(b,2 TO 9);LET a$=v$(b)(2 TO 9)
LET a$=w$(b,b);LET u$(b)="x";LET u$="abc";LET v$(b)="abc";LET v$(b,b)="x";LET w$(b,b,b)="x";IF v$(b,b)=" " THEN REM
""".strip().replace("\n", ";").split(";")
ON_LONG = ("LET a$=s$;LET a$=t$;LET a=LEN (s$+s$);LET a$=s$+t$;LET a$=s$: LET b$=s$;LET d$=t$;LET d$=s$;"
           "LET a=s$=d$;LET a=t$<s$;LET s$=s$(2 TO )+s$(1);LET t$=t$: LET s$=s$").split(";")
CALLS = ["a=FN f()", "a=FN g(b)", "a=FN h(b,c,2)", "a=FN k(1,2)", "a=FN g(FN f())", 'a$=FN f$("abc")',
         'a$=FN g$("abcdef",c)']


def repeated(setup: str, body: str, times: int = 12, copies: int = 4) -> str:
    lines = [setup, f"FOR i=1 TO {times}", *[body] * copies, "NEXT i"]
    return "".join(f"{number} {line}\n" for number, line in enumerate(lines, 100))


def filler(count: int, text: str) -> str:
    return "".join(f"{number} {text}\n" for number in range(2, count + 2))


def searches() -> Iterator[tuple[str, str]]:
    for count, text in ((0, "REM"), (20, "REM"), (90, "REM"), (20, 'LET a=12: PRINT "some words";a'), (20, ":::::"),
                        (20, "REM a remark of some length, to be read through"), (20, "POKE 1,2+3+4+5+6")):
        for body, rest in (("GO SUB 200", "RETURN"), ("GO SUB 200", "GO TO 201\n201 GO TO b+165\n202 RETURN"),
                           ("RESTORE : READ a", "DATA 1"), ("LET a=FN f()", "DEF FN f()=1")):
            yield (f"{body}; {rest.splitlines()[0]} after {count} of {text}",
                   f"1 GO TO 100\n{filler(count, text)}{repeated(NUMBERS, body, 6, 3)}199 STOP\n200 {rest}\n")
    for body in ("RESTORE 200", "RESTORE 200: READ a", "RESTORE 200: READ a,a,a,a", "RESTORE 201: READ a$,a$",
                 "RESTORE 200: READ a: READ a: READ a: READ a: READ a$"):
        yield body, repeated(NUMBERS, body) + '200 DATA 1,22,3.5,b\n201 DATA "one","and two"\n'
    letters = "abcdefghjklmnopqrstu"
    for kind in ("LET {}=1", 'LET {}$=""', "DIM {}(1)", "FOR {0}=1 TO 1: NEXT {0}", "LET {}x=1", "LET {}longname=1",
                 "LET v{}=1", "LET value{}=1"):
        setup = ": ".join(kind.format(letter) for letter in letters)
        yield f"twenty of {kind}", f"10 {setup}\n"
        for name in ("z", "value"):
            yield f"{name} after {kind}", repeated(f"{setup}: LET {name}=1", f"LET {name}={name}")


def programs() -> Iterator[tuple[str, str]]:
    """Names, and the programs that they stand for."""
    yield "starting", "10 REM\n"
    yield "CLEAR", "10 CLEAR : CLEAR : CLEAR 50000\n"
    yield "an empty loop", repeated("REM", "", 200, 0)
    for name in ("a", "ab", "total", "averylongname"):
        yield f"the name {name}", repeated(f"LET {name}=1", f"LET {name}={name}+{name}")
    yield from ((value, repeated(NUMBERS, f"LET a={value}")) for value in NUMERIC)
    yield from ((value, repeated(NUMBERS, f"LET a={value}", 8, 1)) for value in SERIES)
    yield from ((f"PRINT {value}", repeated(NUMBERS, f"PRINT AT 0,0;{value};", 8, 2)) for value in PRINTED)
    yield from ((f"STR$ {value}", repeated(NUMBERS, f"LET a$=STR$ {value}", 8, 2)) for value in "0 b 54321 x".split())
    yield from ((body, repeated(NUMBERS, body, 8, 1)) for body in SLOW)
    yield from ((call, repeated(f"{FUNCTIONS}: {NUMBERS}", f"LET {call}")) for call in CALLS)
    for group, setup, bodies in (("", NUMBERS, ON_NUMBERS), ("", STRINGS, ON_STRINGS), ("arrays: ", ARRAYS, ON_ARRAYS),
                                 ("long: ", LONG, ON_LONG)):
        yield from ((group + body, repeated(setup, body)) for body in bodies)
    yield from searches()
