# INFINITE TOWER: an endless climb for a 48K Spectrum.
#
# A Spectrum looks for every line and every variable from the first one on, so
# the code that runs at each key comes first and the setting up comes last.
#
#    100 A turn        1000 Attacking     3000 Making a floor   7000 Death
#    400 Keys, words   1500 Items         4000 The stairs       8000 Setting up
#    500 The map       2000 The panel     5000 A new level      8500 The title
#    700 The monsters  2500 Redrawing     6000 Help             9000 Data
#
# Arrays and strings can have only one letter for a name:
#
#   m$(21,69)   the map: 21 rows of 23 cells. A cell is three characters (the
#               INK code, a colour, a UDG), so a slice of a row prints in colour.
#   v$(21,69)   the part of the map that the hero has seen
#   t$(19,3)    a cell for each kind of tile; tile 1 is UDG A, and so on
#   t() l() b() r()   each room's top, left, bottom and right walls
#   k() h() y() x()   by room and slot, a monster's kind, health, row and column
#   v() a()     each kind of monster's vigour and attack
#   s() g()     the three stats and their growth potentials, both in tenths
#   e()         the stats as they count now, with any potion
#   u()         the turn on which each stat's potion wears off
#   p()         how many of each potion the hero carries
#   n$() n()    the names of monsters and potions, and their lengths
#
# The hero stands at row,col, in the room numbered room (0 on a path), with health
# out of full. While a floor's boss lives, boss is its kind. The letters i, j, m, n,
# x, y and z$ are scratch. A subroutine may end by going to another, whose RETURN
# then serves both.

10 REM INFINITE TOWER

# FN r is a whole number from 0 to n-1. FN s is a room's size, drawn from a bell
# curve. FN p$ pads text on the left to a width of n. FN n$ is a name.
20 DEF FN r(n)=INT (RND*n): DEF FN s()=z(CODE s$(1+INT (RND*64))-47): \
   DEF FN p$(z$,n)=(e$( TO n)+z$)(LEN z$+1 TO ): DEF FN n$(n)=n$(n, TO n(n))

# The graphics are made here because a loop runs fastest on an early line.
30 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS : PRINT AT 10,6;"Raising the tower...": \
   FOR i=USR "a" TO USR "t"+7: READ j: POKE i,j: NEXT i: GO TO 8000

100 REM --- A turn ---
110 GO SUB 400: IF said THEN PRINT AT 21,0;e$;#1;AT 0,0;e$;: LET said=0
120 LET y=row+(k$="a")-(k$="q"): LET x=col+(k$="p")-(k$="o"): IF y=row AND x=col THEN GO TO 300
130 LET tile=CODE m$(y,3*x)-143: IF tile<=wall THEN GO TO 110
140 IF tile>=rat THEN GO SUB 1000: GO TO 200
150 IF tile=stairs THEN GO TO 4000
160 PRINT AT row-1,col-1;m$(row,3*col-2 TO 3*col): LET row=y: LET col=x
170 IF tile=path OR tile=door THEN GO SUB 500
180 IF tile>=chest THEN GO SUB 1500
190 PRINT AT row-1,col-1;t$(hero)

# The hero has acted; now time passes. Monsters are startled, and lose their turn,
# when the hero appears in their doorway or kills one of them. A potion wears off
# only on a turn with no other news, so never in the thick of a fight.
200 LET turn=turn+1: IF room AND NOT startled THEN GO SUB 700: IF health<1 THEN GO TO 7000
210 LET startled=0: IF xp>=needed THEN GO SUB 5000
220 IF potent AND NOT said THEN GO SUB 1900
230 GO TO 110

# The keys that are not moves. Of these, only waiting takes a turn.
300 IF k$=" " THEN GO TO 200
310 IF k$="h" THEN GO SUB 6000: GO SUB 2500: PRINT AT row-1,col-1;t$(hero)
320 IF k$>="1" AND k$<="5" THEN GO SUB 1700
330 GO TO 110

# Waits for a key and leaves it in k$, in lower case. The arrows act as Q, A, O
# and P. Address 23560 holds the last key, however briefly it was down.
400 REM --- Keys and words ---
410 PAUSE 0: LET k$=CHR$ PEEK 23560: IF k$>="a" THEN RETURN
420 IF k$>="A" AND k$<="Z" THEN LET k$=CHR$ (CODE k$+32)
430 IF k$>=CHR$ 8 AND k$<=CHR$ 11 THEN LET k$="opaq"(CODE k$-7)
440 RETURN

# Shows a$ as what the hero did (460) or as what befell the hero (470). Shows z$ as
# the bar of keys (480) or as the heading of a new page (490).
460 PRINT AT 21,0;a$;: LET said=1: RETURN
470 PRINT #1;AT 0,0; INK 6; BRIGHT 1;a$;: LET said=1: RETURN
480 PRINT #1;AT 1,0; PAPER 1; INK 7; BRIGHT 1;(e$( TO (32-LEN z$)/2)+z$+e$)( TO 32);: RETURN
490 CLS : PRINT PAPER 1; INK 6;e$;AT 0,(32-LEN z$)/2;z$: RETURN

# On a path, or on leaving a room, the hero sees one cell each way. On coming to a
# room the hero sees all of it (570).
500 REM --- The map ---
510 IF tile=door AND NOT room THEN LET startled=1: GO TO 550
520 IF tile=path THEN LET room=0
530 LET top=row-1: LET bottom=row+1: LET left=col-1: LET right=col+1: GO TO 600
550 LET room=room+1: IF row<t(room) OR row>b(room) OR col<l(room) OR col>r(room) THEN GO TO 550
570 LET top=t(room): LET bottom=b(room): LET left=l(room): LET right=r(room)
600 LET i=3*left-2: LET j=3*right: FOR m=top TO bottom: \
    LET v$(m,i TO j)=m$(m,i TO j): PRINT AT m-1,left-1;v$(m,i TO j): NEXT m: RETURN

# Puts the cell c$ at y,x, in the hero's sight.
650 LET i=3*x: LET m$(y,i-2 TO i)=c$: LET v$(y,i-2 TO i)=c$: PRINT AT y-1,x-1;c$: RETURN

# Monsters guard their own room, and stir only while the hero is in it.
700 REM --- The monsters ---
710 LET blows=0: LET harm=0: FOR m=1 TO slots: IF h(room,m)>0 THEN GO SUB 800
720 NEXT m: IF blows THEN GO TO 950
730 RETURN

# Monster m strikes if it is next to the hero. If not, it steps towards the hero
# over bare floor: down or up if it can, else across.
800 LET y=y(room,m): LET x=x(room,m): LET dy=row-y: LET dx=col-x: IF ABS dy+ABS dx=1 THEN GO TO 900
810 LET dy=SGN dy: IF m$(y+dy,3*x)="\b" THEN LET dx=0: GO TO 830
820 LET dy=0: LET dx=SGN dx: IF m$(y,3*(x+dx))<>"\b" THEN RETURN
830 LET c$=t$(ground): GO SUB 650: LET y=y+dy: LET x=x+dx
840 LET y(room,m)=y: LET x(room,m)=x: LET c$=t$(rat-1+k(room,m)): GO TO 650

# Monster m strikes. Agility sets the chance to dodge, and armour takes the edge
# off a blow that lands.
900 LET blows=blows+1: IF RND*(e(agility)+20+2*floor)<e(agility) THEN RETURN
910 LET foe=k(room,m): LET i=INT (a(foe)*fury*(1+RND)/2)-armour: IF i<1 THEN LET i=1
920 LET harm=harm+i: RETURN

# The turn's blows are reported together. A shield is spent before health is.
950 IF NOT harm THEN LET a$="You dodge!": GO TO 470
960 LET a$=("The "+FN n$(foe)+" hits" AND blows=1)+("Your foes hit" AND blows>1)+" you for "+STR$ harm+"."
970 BORDER 2: BEEP .02,-12: BORDER 0: GO SUB 470
980 LET shield=shield-harm: IF shield<0 THEN LET health=(health+shield AND health>-shield): LET shield=0
990 GO TO 2100

# The hero strikes the monster at y,x. Strength sets the damage.
1000 REM --- Attacking ---
1010 FOR m=1 TO slots: IF h(room,m)<1 OR y(room,m)<>y OR x(room,m)<>x THEN NEXT m
1020 LET kind=k(room,m): LET dealt=1+sword+INT (e(strength)*(1+RND)/2): \
     LET spare=h(room,m)-dealt: LET h(room,m)=spare
1030 BEEP .02,12: IF spare>0 THEN LET a$="You deal "+STR$ dealt+". "+FN n$(kind)+" has "+STR$ spare+".": GO TO 460

# It dies. Luck sets the chance that it drops an item; a boss always does.
1100 LET kills=kills+1: LET xp=xp+floor+kind: LET startled=1: BEEP .03,19
1110 LET a$="You slay the "+FN n$(kind)+".": LET c$=t$(ground)
1120 IF RND<e(luck)/(e(luck)+30+4*floor) THEN GO SUB 1650: LET a$="The "+FN n$(kind)+" dies. Loot!"
1130 IF kind=boss THEN LET boss=0: LET xp=xp+5*floor: LET c$=t$(chest): \
     LET a$="The "+FN n$(kind)+" falls. Climb on!": BEEP .1,24
1140 GO SUB 650: GO SUB 2160: GO TO 460

# The hero picks up what lies at y,x. A potion's colour tells its kind. A chest
# holds a better sword, better armour or a healing potion. The hero can carry nine
# potions of each kind.
1500 REM --- Items ---
1510 LET kind=CODE m$(y,3*x-1)-1: LET c$=t$(ground): GO SUB 650: BEEP .03,28
1520 IF tile=potion THEN GO TO 1550
1530 LET kind=FN r(3): IF kind=0 THEN LET sword=sword+2: LET a$="You find a keener sword.": GO TO 1580
1540 IF kind=2 THEN LET armour=armour+1: LET a$="You find stouter armour.": GO TO 1580
1550 IF p(kind)=9 THEN LET a$="Your pack is full; it spills.": GO TO 460
1560 LET p(kind)=p(kind)+1: LET a$="You take the "+FN n$(8+kind)+" potion.": GO SUB 2400: GO TO 460
1580 GO SUB 2300: GO TO 460

# Leaves a random potion in c$ (1600), or a monster's loot (1650). Healing, which
# is red, is three times as common as any other potion.
1600 LET c$=t$(potion): LET c$(2)=CHR$ VAL "2223456"(1+FN r(7)): RETURN
1650 IF RND<.25 THEN LET c$=t$(chest): RETURN
1660 GO TO 1600

# Drinks the potion whose number is in k$.
1700 LET kind=VAL k$: IF NOT p(kind) THEN LET a$="You have no "+FN n$(8+kind)+" potion.": GO TO 460
1710 IF kind=1 AND health=full THEN LET a$="You are not hurt.": GO TO 460
1720 LET p(kind)=p(kind)-1: GO SUB 2400: BEEP .03,7: BEEP .03,14
1730 IF kind=1 THEN GO SUB 1800: LET a$="Your wounds close.": GO TO 460
1740 IF kind=2 THEN LET shield=shield+full/2: GO SUB 2100: LET a$="A shield shimmers round you.": GO TO 460
1750 LET j=kind-2: IF NOT u(j) THEN LET u(j)=turn: LET potent=potent+1
1760 LET u(j)=u(j)+40: GO SUB 2200: LET a$="Double "+FN n$(8+kind)+" for 40 turns!": GO TO 460

# Gives back half of full health.
1800 LET health=health+full/2: IF health>full THEN LET health=full
1810 GO TO 2100

# Ends one stat's potion, if its time is up. Potent counts those still working.
1900 FOR j=1 TO 3: IF u(j)=0 OR u(j)>turn THEN NEXT j: RETURN
1910 LET u(j)=0: LET potent=potent-1: GO SUB 2200: LET a$="A potion wears off.": GO TO 470

# Each part of the panel is drawn only when it changes: health and shield (2100),
# level (2150), a stat (2200), gear (2300) and a kind of potion (2400). STR$ cancels
# a PRINT's colours, so coloured numbers are made ready in z$ first.
2000 REM --- The panel ---
2010 GO SUB 2150: GO SUB 2300: FOR j=1 TO 3: GO SUB 2200: GO SUB 2250: NEXT j
2020 FOR j=1 TO 5: LET kind=j: GO SUB 2400: NEXT j
2100 LET i=INT (8*health/full+.99): LET z$=FN p$("SHLD "+STR$ shield AND shield,8): \
     PRINT AT 3,24;t$(heart); INK 7;FN p$(STR$ health+"/"+STR$ full,7);\
     AT 4,24; INK 2;b$( TO i); INK 1;b$(i+1 TO );AT 5,24; INK 3;z$: RETURN
2150 PRINT AT 1,24;"LEVEL";FN p$(STR$ level,3)
2160 LET i=INT (8*xp/needed): LET i=i-(i-8 AND i>8): PRINT AT 2,24; INK 4;b$( TO i); INK 1;b$(i+1 TO ): RETURN

# Stat j counts double, and is shown inverted, while its potion lasts. Under it is
# its growth potential (2250).
2200 LET i=u(j)>0: LET e(j)=INT (s(j)/10)*(1+i): LET z$=FN p$(STR$ e(j),4): \
     PRINT AT 5+2*j,24; INK 3+j; INVERSE i;l$(j+2);z$: RETURN
2250 LET z$=STR$ (g(j)/10): PRINT AT 6+2*j,24; BRIGHT 0;FN p$("+"+z$,8): RETURN
2300 PRINT AT 14,24;"\j";FN p$(STR$ sword,3);" \k";FN p$(STR$ armour,2): RETURN
2400 PRINT AT 15+kind,24;CHR$ (48+kind); INK 1+kind;"\h";l$(kind); INK 7;" ";CHR$ (48+p(kind)): RETURN

# Draws the whole screen (2500), the map alone (2520) or the usual keys (2540).
2500 REM --- Redrawing ---
2510 CLS : GO SUB 2000
2520 LET z$=FN p$(STR$ floor,3): PRINT AT 0,24; PAPER 1; INK 6;"FLOOR";z$
2530 FOR i=1 TO 21: PRINT AT i-1,0;v$(i): NEXT i
2540 LET z$="QAOP move   1-5 drink   H help": GO TO 480

# A new floor starts as darkness ringed by a wall, whose colour changes after each
# boss. Text assigned to a row or a slice is cut to fit, so w$ suits any width.
3000 REM --- Making a floor ---
3010 LET i=INT ((floor-1)/5): LET t$(wall,2)=CHR$ VAL "2534"(1+i-4*INT (i/4))
3020 LET z$=t$(wall): FOR i=1 TO 5: LET z$=z$+z$: NEXT i: LET w$=z$: LET d$( TO 3)=w$: LET d$(67 TO )=w$
3030 FOR y=2 TO 20: LET m$(y)=d$: LET v$(y)=d$: NEXT y
3040 LET m$(1)=w$: LET v$(1)=w$: LET m$(21)=w$: LET v$(21)=w$: GO SUB 2520

# Monsters' health is their vigour times might; their blows, attack times fury.
3050 LET might=.5+floor/2+floor*floor/6: LET fury=.25+.75*floor

# The bell curve is the number of heads in six tosses of a coin; z() turns that into
# a size. Its mean and spread rise with every floor, by less each time. Walls lie
# only on odd rows and columns and paths on even ones, so that a path always crosses
# a wall squarely. Sizes are therefore counted in pairs of cells, from 2 to 5.
3060 LET i=floor/(floor+10): LET mean=2.2+1.3*i: LET spread=.4+.4*i
3070 FOR j=1 TO 7: LET i=INT (mean+spread*(j-4)+.5): LET z(j)=i+(2-i AND i<2)-(i-5 AND i>5): NEXT j

# Sketch many rooms in c(), anywhere. The first n of o() are still undecided.
3100 LET a$="Sketching rooms...": GO SUB 460: LET rooms=0: LET n=16
3110 FOR i=1 TO n: LET dy=FN s(): LET dx=FN s(): LET o(i)=i: \
     LET y=1+2*FN r(11-dy): LET c(i,1)=y: LET c(i,3)=y+2*dy: \
     LET x=1+2*FN r(12-dx): LET c(i,2)=x: LET c(i,4)=x+2*dx: NEXT i

# Pick one at random, keep only the sketches that are clear of it, walls and all,
# and repeat until none is left. A floor needs two rooms at least.
3200 LET j=o(1+FN r(n)): LET top=c(j,1): LET left=c(j,2): LET bottom=c(j,3): LET right=c(j,4)
3210 LET rooms=rooms+1: LET t(rooms)=top: LET l(rooms)=left: LET b(rooms)=bottom: LET r(rooms)=right
3220 LET m=0: FOR i=1 TO n: LET j=o(i): \
     IF c(j,1)>bottom OR c(j,2)>right OR c(j,3)<top OR c(j,4)<left THEN LET m=m+1: LET o(m)=j
3230 NEXT i: LET n=m: IF n THEN GO TO 3200
3240 IF rooms<2 THEN GO TO 3100

# Each room is a block of wall with its inside cleared.
3300 LET a$="Raising walls...": GO SUB 460
3310 FOR m=1 TO rooms: LET i=3*l(m)-2: LET j=3*r(m)
3320 LET m$(t(m),i TO j)=w$: LET m$(b(m),i TO j)=w$: LET z$=t$(wall)+f$( TO j-i-5)+t$(wall)
3330 FOR y=t(m)+1 TO b(m)-1: LET m$(y,i TO j)=z$: NEXT y: NEXT m

# Join the rooms in the order picked. One in ten gets a further link, to any other.
3400 LET a$="Laying paths...": GO SUB 460
3410 FOR j=1 TO rooms: IF j<rooms THEN LET goal=j+1: GO SUB 3800
3420 IF RND<.1 THEN LET goal=1+FN r(rooms-1): LET goal=goal+(goal>=j): GO SUB 3800
3430 NEXT j

# The hero starts in the middle of the first room, and the stairs are in the middle
# of the last, where they block no doorway. Every room but the first is stocked.
3500 LET a$="Waking monsters...": GO SUB 460: LET row=(t(1)+b(1))/2: LET col=(l(1)+r(1))/2
3510 LET x=(l(rooms)+r(rooms))/2: LET m$((t(rooms)+b(rooms))/2,3*x-2 TO 3*x)=t$(stairs)
3520 DIM h(12,slots): LET kinds=5: IF floor<4 THEN LET kinds=floor+1
3530 FOR j=2 TO rooms: FOR m=1 TO 1+(RND<.3+floor/20)
3540 LET kind=1+FN r(kinds): IF boss AND j=rooms AND m=1 THEN LET kind=boss
3550 LET c$=t$(rat-1+kind): GO SUB 3700
3560 LET k(j,m)=kind: LET h(j,m)=INT (v(kind)*might): LET y(j,m)=y: LET x(j,m)=x: NEXT m
3570 IF RND<.4 THEN GO SUB 1600: GO SUB 3700
3580 IF RND<.25 THEN LET c$=t$(chest): GO SUB 3700
3590 NEXT j

# Light the first room, and play.
3600 LET room=1: GO SUB 570: PRINT AT row-1,col-1;t$(hero): IF floor>best THEN LET best=floor
3610 LET a$="Find the stairs \e and climb.": IF boss THEN LET a$="The "+FN n$(boss)+" guards the stairs."
3620 GO SUB 460: GO TO 110

# Puts c$ on a random bare cell of room j, and leaves its place in y,x.
3700 LET y=t(j)+1+FN r(b(j)-t(j)-1): LET x=l(j)+1+FN r(r(j)-l(j)-1)
3710 IF m$(y,3*x)<>"\b" THEN GO TO 3700
3720 LET m$(y,3*x-2 TO 3*x)=c$: RETURN

# Digs from near the middle of room j to near the middle of room goal: across, then
# down or up. Darkness becomes path and wall becomes doorway.
3800 LET y=2*INT ((t(j)+b(j))/4): LET left=6*INT ((l(j)+r(j))/4)
3810 LET bottom=2*INT ((t(goal)+b(goal))/4): LET right=6*INT ((l(goal)+r(goal))/4)
3820 FOR x=left TO right STEP 3-6*(right<left): IF m$(y,x)<"\b" THEN LET m$(y,x-2 TO x)=t$(path+(m$(y,x)="\a"))
3830 NEXT x: LET x=right
3840 FOR y=y TO bottom STEP 1-2*(bottom<y): IF m$(y,x)<"\b" THEN LET m$(y,x-2 TO x)=t$(path+(m$(y,x)="\a"))
3850 NEXT y: RETURN

# Every fifth floor has a boss, and its stairs stay shut until the boss is dead.
# The three bosses, kinds 6 to 8, take it in turns.
4000 REM --- The stairs ---
4010 IF boss THEN LET a$="Sealed while the "+FN n$(boss)+" lives!": GO SUB 460: GO TO 110
4020 BEEP .05,0: BEEP .05,4: BEEP .05,7: BEEP .1,12
4030 LET floor=floor+1: IF floor<>5*INT (floor/5) THEN GO TO 3000
4040 LET boss=5+floor/5-3*INT ((floor-5)/15)

# Before a boss the hero may start again instead, with half of each growth
# potential added to that of a newcomer.
4100 LET z$="SOMETHING STIRS ABOVE": GO SUB 490
4110 PRINT AT 3,1;t$(rat-1+boss); INK 7;" The ";FN n$(boss);" holds floor ";floor;"."
4120 PRINT AT 6,1; INK 6;"F"; INK 7;" Fight it."''" "; INK 6;"R"; INK 7;" Reincarnate: go back to"'\
     "   floor 1 and level 1, but"'"   keep half of each growth"'"   potential as a bonus."
4130 PRINT AT 14,3; INK 5;"Growth       now   reborn"
4140 FOR j=1 TO 3: PRINT AT 15+j,3; INK 3+j;n$(10+j); INK 7;TAB 16;g(j)/10;TAB 22;(20+INT (g(j)/2))/10: NEXT j
4150 LET z$="F fight   R reincarnate": GO SUB 480: GO SUB 400
4160 IF k$="f" THEN CLS : GO SUB 2000: GO TO 3000
4170 IF k$<>"r" THEN GO TO 4150
4180 FOR j=1 TO 3: LET g(j)=20+INT (g(j)/2): NEXT j: LET life=life+1
4190 FOR i=24 TO 0 STEP -4: BEEP .04,i: NEXT i: GO TO 8300

# The player picks a gift, from a table under the map. Each stat gains its growth
# potential as well, and the hero is half healed.
5000 REM --- A new level ---
5010 BEEP .04,12: BEEP .06,19: PRINT AT 21,0; PAPER 6; INK 0;"NEW LEVEL! Choose: STR AGI LUCK ";\
     #1;AT 0,0; PAPER 1; INK 7; BRIGHT 1;"5 points at once    1   2   3   ";"0.2 more a level    4   5   6   ";
5020 GO SUB 400: IF k$<"1" OR k$>"6" THEN GO TO 5020
5030 LET xp=xp-needed: LET level=level+1: LET needed=needed+6: LET full=full+6: GO SUB 1800: GO SUB 2150
5040 LET kind=VAL k$: FOR j=1 TO 3: LET s(j)=s(j)+g(j)+(50 AND kind=j): GO SUB 2200: NEXT j
5050 IF kind>3 THEN LET j=kind-3: LET g(j)=g(j)+2: GO SUB 2250
5060 IF xp>=needed THEN GO TO 5010
5070 PRINT AT 21,0;e$;: LET a$="You are now level "+STR$ level+".": GO SUB 470: GO TO 2540

6000 REM --- Help ---
6010 LET z$="HOW TO CLIMB": GO SUB 490
6020 PRINT '" Q up  A down  O left  P right"'" or the arrows. SPACE waits."
6030 PRINT '" ";t$(rat);t$(rat+2); INK 7;" Walk into a foe to strike."'\
     "  ";t$(chest); INK 7;" Open it for \j, \k or a cure."'"  ";t$(stairs); INK 7;" Stairs lead ever upwards."
6040 PRINT '" 1"; INK 2;"\h"; INK 7;" Heals half your health."'" 2"; INK 3;"\h"; INK 7;" Shields you from as much."
6050 FOR j=1 TO 3: PRINT " ";j+2; INK 3+j;"\h"; INK 7;" Doubles ";FN n$(10+j);".": NEXT j
6060 PRINT ' INK 4;" Strength adds to damage."' INK 5;" Agility dodges blows."' INK 6;" Luck makes foes drop items."
6070 PRINT '" The +number under a stat is"'" what it gains at each level."'" Bosses hold every fifth floor."
6080 LET z$="Press a key to go back": GO SUB 480: GO TO 400

# Death is permanent: only the best floor is remembered.
7000 REM --- Death ---
7010 PRINT AT row-1,col-1; INK 2;"\f": LET z$="You die. Press a key": GO SUB 480: GO SUB 400
7020 LET z$="YOUR CLIMB IS OVER": GO SUB 490: BEEP .2,-5: BEEP .2,-8: BEEP .4,-12
7030 PRINT AT 4,5;t$(rat-1+foe); INK 7;" The ";FN n$(foe);" slew you."
7040 PRINT AT 8,7;"Floor",floor''TAB 7;"Level",level''TAB 7;"Kills",kills''TAB 7;"Turns",turn''TAB 7;"Lives",life
7050 PRINT AT 19,7; INK 6;"Best floor ";best
7060 LET z$="Press ENTER to climb again": GO SUB 480
7070 GO SUB 400: IF k$<>CHR$ 13 THEN GO TO 7070
7080 GO TO 8200

# The busiest variables are made first, so that they are found first. No more than
# 12 rooms can fit a floor.
8000 REM --- Setting up ---
8010 LET x=0: LET y=0: LET m=0: DIM m$(21,69): DIM v$(21,69): DIM t$(19,3): DIM c$(3): DIM a$(32): DIM e$(32)
8020 LET room=0: LET row=0: LET col=0: LET tile=0: LET dx=0: LET dy=0: DIM c(16,4): DIM o(16): DIM k$(1)
8030 LET slots=2: DIM h(12,slots): DIM k(12,slots): DIM y(12,slots): DIM x(12,slots): DIM e(3)
8040 LET top=0: LET left=0: LET bottom=0: LET right=0: LET harm=0: LET blows=0: LET said=0: LET kind=0
8050 LET shield=0: LET health=0: LET full=0: DIM n$(13,8): DIM n(13): DIM t(12): DIM l(12): DIM b(12): DIM r(12)
8060 READ wall,ground,path,door,stairs,hero,chest,potion,heart,rat,strength,agility,luck,s$,b$
8070 LET startled=0: LET best=1: DIM z(7): DIM w$(69): DIM v(8): DIM a(8): DIM l$(5,4)
8080 FOR j=1 TO 19: READ i: LET t$(j)=CHR$ 16+CHR$ i+CHR$ (143+j): NEXT j
8090 FOR j=1 TO 8: READ z$,v(j),a(j): LET n$(j)=z$: LET n(j)=LEN z$: NEXT j
8100 FOR j=1 TO 5: READ z$,l$(j): LET n$(8+j)=z$: LET n(8+j)=LEN z$: NEXT j

# A row of bare floor and a row of darkness.
8110 LET f$=t$(ground): LET d$=f$( TO 2)+" "
8120 FOR i=1 TO 5: LET f$=f$+f$: LET d$=d$+d$: NEXT i: LET d$=d$( TO 69)
8130 GO SUB 8500: RANDOMIZE

# A new hero (8200), and a new life for the same hero (8300).
8200 DIM g(3): FOR j=1 TO 3: LET g(j)=20: NEXT j: LET life=1: LET kills=0: LET turn=0
8300 DIM s(3): FOR j=1 TO 3: LET s(j)=50: NEXT j: DIM u(3): DIM p(5): LET p(1)=2
8310 LET full=30: LET health=full: LET shield=0: LET sword=0: LET armour=0: LET potent=0
8320 LET level=1: LET xp=0: LET needed=12: LET floor=1: LET boss=0
8330 CLS : GO SUB 2000: GO TO 3000

# Stars, the tower with a monster at each window, and the name in block graphics.
8500 REM --- The title ---
8510 CLS : FOR i=1 TO 12: PLOT INK 5;FN r(256),136+FN r(40): NEXT i
8520 FOR i=0 TO 18: PRINT AT i,3; INK 2-(i<4);"\a\a\a\a\a\a\a": NEXT i
8530 FOR i=0 TO 5: PRINT AT 17-3*i,4+4*(i-2*INT (i/2));t$(rat+i+2*(i=5)): NEXT i
8540 PRINT AT 19,2; INK 2;"\a\a\a\a\a\a\a\a\a";AT 20,1;"\a\a\a\a\a";t$(door); INK 2;"\a\a\a\a\a ";t$(hero)
8550 PRINT AT 21,0; INK 4;b$;b$;b$;b$;AT 4,14; INK 7;"I N F I N I T E"
8560 PRINT INK 6;AT 6,11;"\::\::\:: \.:\''\:. \::\  \  \:: \::\''\'' \::\''\:.";\
     AT 7,11;"\  \::\   \::\  \:: \::\ .\. \:: \::\''\   \::\..\:'";\
     AT 8,11;"\  \::\   \':\..\:' \::\' \ '\:: \::\..\.. \::\  \::"
8570 PRINT AT 11,14; INK 5;"It has no top.";AT 12,14;"How high can you";AT 13,14;"climb?"
8580 PRINT AT 15,14;"QAOP move, fight";AT 16,14;"1-5  drink";AT 17,14;"H    help"
8590 LET z$="Press a key to begin": GO SUB 480: GO TO 400

# The eight rows of each UDG.
9000 REM --- Data ---
9010 DATA 251,251,251,0,223,223,223,0: REM A wall
9020 DATA 0,0,0,24,24,0,0,0: REM B ground
9030 DATA 0,110,110,0,0,118,118,0: REM C path
9040 DATA 60,66,129,129,129,129,129,129: REM D doorway
9050 DATA 3,3,15,15,63,63,255,255: REM E stairs
9060 DATA 25,25,1,127,153,24,36,102: REM F hero
9070 DATA 0,126,255,24,231,255,255,0: REM G chest
9080 DATA 60,24,24,36,94,126,126,60: REM H potion
9090 DATA 0,108,254,254,124,56,16,0: REM I heart
9100 DATA 3,7,14,220,120,48,88,136: REM J sword
9110 DATA 0,238,254,124,124,124,56,0: REM K armour
9120 DATA 0,0,4,62,125,255,146,96: REM L rat
9130 DATA 0,0,60,126,219,255,255,126: REM M slime
9140 DATA 153,126,90,60,24,126,153,36: REM N goblin
9150 DATA 124,254,146,146,238,124,84,0: REM O skeleton
9160 DATA 60,126,90,126,126,255,255,165: REM P wraith
9170 DATA 189,219,126,36,255,189,60,102: REM Q ogre
9180 DATA 165,255,153,255,102,60,126,255: REM R lich
9190 DATA 134,205,239,252,124,62,166,100: REM S dragon
9200 DATA 0,0,254,254,254,254,0,0: REM T bar

# The numbers of the ten tiles and three stats that line 8060 names.
9300 DATA 1,2,3,4,5,6,7,8,9,12
9310 DATA 1,2,3

# The heads in each of the 64 ways that six coins can fall, a full bar for the
# panel, and each tile's colour.
9320 DATA "0111111222222222222222333333333333333333334444444444444445555556"
9330 DATA "\t\t\t\t\t\t\t\t"
9340 DATA 2,1,1,6,7,7,6,2,2,7,7,6,4,4,7,5,3,3,3

# Five monsters and three bosses, each with its vigour and attack. Five potions,
# each with its label in the panel.
9400 DATA "Rat",4,3,"Slime",8,2,"Goblin",6,4,"Skeleton",9,4,"Wraith",7,6
9410 DATA "Ogre",28,6,"Lich",24,7,"Dragon",32,7
9420 DATA "healing","HEAL","shield","SHLD","strength","STR","agility","AGI","luck","LUCK"
