#inkey-dialect microsoft
10 REM THE CASTLE
20 REM A text adventure in the Microsoft dialect, to the rules of
30 REM Tim Hartnell's Werewolves and Wanderer (1983).
40 REM
50 REM   100 A turn     1000 Moving     2000 The shop   4000 The end
60 REM   400 Commands   1200 Treasure   3000 Fleeing    5000 Asking
70 REM   700 Reports    1400 Eating     3200 Fighting   6000 Setting up
80 REM
90 GOSUB 6000

100 REM --- A TURN ---
110 STRENGTH=STRENGTH-5
120 PRINT
130 IF STRENGTH<10 THEN PRINT "Beware! You are fading fast."
140 IF STRENGTH<1 THEN 4100
150 TALLY=TALLY+1
170 GOSUB 700
180 REM Only by torchlight can the lift be worked.
190 IF TORCH=1 AND ROOM=LIFT THEN GOSUB 900: ROOM=VESTIBULE
200 IF TORCH=1 THEN GOSUB 900 ELSE PRINT "It is too dark to see the room."
210 CONTENTS=CASTLE(ROOM,7)
220 IF CONTENTS>9 THEN PRINT "Treasure here, worth";CONTENTS;"gold!"
230 IF CONTENTS<0 THEN 300
240 PRINT
250 PRINT "N S E W U D to move, P pick up,"
260 PRINT "C eat, I shop, M amulet, Q quit"
270 QUESTION$="What now"
280 GOSUB 5000
290 GOTO 400

300 REM A monster allows only two answers.
310 PRINT "The ";MONSTER$(-CONTENTS);" is here!"
320 PRINT "Its danger is";STR$(DANGER(-CONTENTS));"."
330 PRINT
340 QUESTION$="F to fight or R to run"
350 GOSUB 5000
360 IF LETTER$<>"F" AND LETTER$<>"R" THEN PRINT "No time for that!": GOTO 350

400 REM --- COMMANDS ---
410 REM A command ends the turn by going to 100. A refusal goes to
420 REM 600 instead, which asks again and costs nothing.
430 WAY=0
440 FOR I=1 TO 6
450 IF LETTER$=MID$(COMPASS$,I,1) THEN WAY=I
460 NEXT I
470 IF WAY>0 THEN 1000
480 IF LETTER$="P" THEN 1200
490 IF LETTER$="C" THEN 1400
500 IF LETTER$="M" THEN 1600
510 IF LETTER$="I" THEN 2000
520 IF LETTER$="R" THEN 3000
530 IF LETTER$="F" THEN 3200
540 IF LETTER$="Q" THEN 4200
550 PRINT "You dither, and time slips by."
560 GOTO 100
600 GOSUB 5000
610 GOTO 400

700 REM --- REPORTS ---
710 PRINT PLAYER$;" has";STRENGTH;"strength."
720 IF WEALTH>0 THEN PRINT "Gold";WEALTH;" ";
730 IF FOOD>0 THEN PRINT "Food";FOOD;
740 IF WEALTH>0 OR FOOD>0 THEN PRINT
750 GEAR$=""
760 IF ARMOUR=1 THEN GEAR$=GEAR$+" armour"
770 IF AXE=1 THEN GEAR$=GEAR$+" axe"
780 IF SWORD=1 THEN GEAR$=GEAR$+" sword"
790 IF AMULET=1 THEN GEAR$=GEAR$+" amulet"
800 IF GEAR$<>"" THEN PRINT "Gear:";GEAR$
810 PRINT
820 RETURN

900 REM The room as the torch shows it, and the ways out.
910 PRINT TITLE$(ROOM)
920 PRINT SIGHT$(ROOM)
930 PRINT DETAIL$(ROOM)
940 IF ROOM=LIFT OR ROOM=OUTSIDE THEN PRINT: RETURN
950 PRINT "Ways out:";
960 FOR I=1 TO 6
970 IF CASTLE(ROOM,I)>0 THEN PRINT " ";MID$(COMPASS$,I,1);
980 NEXT I
990 PRINT: RETURN

1000 REM --- MOVING ---
1010 IF CASTLE(ROOM,WAY)=0 THEN PRINT "You cannot go that way.": GOTO 600
1020 ROOM=CASTLE(ROOM,WAY)
1030 IF ROOM=OUTSIDE THEN 4000
1040 GOTO 100

1200 REM --- TREASURE ---
1210 IF TORCH=0 THEN PRINT "You grope in vain in the dark.": GOTO 100
1220 IF CONTENTS<10 THEN PRINT "There is nothing to pick up.": GOTO 100
1230 WEALTH=WEALTH+CONTENTS
1240 CASTLE(ROOM,7)=0
1250 PRINT "You pocket";CONTENTS;"gold."
1260 GOTO 100

1400 REM --- EATING ---
1410 IF FOOD=0 THEN PRINT "You have no food.": GOTO 600
1420 PRINT "Each unit gives 5 strength."
1430 QUESTION$="Eat how many": MOST=FOOD
1440 GOSUB 5200
1450 FOOD=FOOD-AMOUNT
1460 STRENGTH=STRENGTH+5*AMOUNT
1470 GOTO 100

1600 REM --- THE AMULET ---
1610 IF AMULET=0 THEN PRINT "You have no amulet to rub.": GOTO 100
1620 PRINT "The amulet flares, and the"
1630 PRINT "walls run like wax..."
1640 ROOM=INT(RND(1)*ROOMS)+1
1650 IF ROOM=ENTRANCE OR ROOM=OUTSIDE THEN 1640
1660 GOTO 100

2000 REM --- THE SHOP ---
2010 IF WEALTH=0 THEN PRINT "No pedlar comes to the poor.": GOTO 100
2020 PRINT
2030 PRINT "A pedlar steps from the shadows"
2040 PRINT "and opens his pack."
2050 PRINT
2060 FOR I=1 TO 6
2070 PRINT I;WARE$(I);TAB(21-LEN(STR$(PRICE(I))));PRICE(I);"gold"
2080 NEXT I
2090 PRINT " 0 Leave"
2100 PRINT
2110 PRINT "Ask only for what you can pay"
2120 PRINT "for. He does not forgive."

2200 REM One purchase after another, while the gold lasts.
2210 IF WEALTH=0 THEN PRINT "Your gold is gone. So is he.": GOTO 100
2220 PRINT
2230 PRINT "You have";WEALTH;"gold."
2240 QUESTION$="Buy which": MOST=6
2250 GOSUB 5200
2260 CHOICE=AMOUNT
2270 IF CHOICE=0 THEN 100
2280 IF CHOICE=4 THEN 2400
2290 IF PRICE(CHOICE)>WEALTH THEN 2500
2300 WEALTH=WEALTH-PRICE(CHOICE)
2310 IF CHOICE=1 THEN TORCH=1
2320 IF CHOICE=2 THEN AXE=1
2330 IF CHOICE=3 THEN SWORD=1
2340 IF CHOICE=5 THEN AMULET=1
2350 IF CHOICE=6 THEN ARMOUR=1
2360 PRINT WARE$(CHOICE);": sold!"
2370 GOTO 2200

2400 REM Too large an order of food is merely asked for again.
2410 QUESTION$="How many units": MOST=INT(WEALTH/PRICE(4))
2420 GOSUB 5200
2430 FOOD=FOOD+AMOUNT
2440 WEALTH=WEALTH-AMOUNT*PRICE(4)
2450 GOTO 2200

2500 REM Anything else that cannot be paid for is punished.
2510 PRINT "A cheat! He snaps his fingers."
2520 PRINT "Your gold and gear turn to ash,"
2530 PRINT "and most of your food to mould."
2540 WEALTH=0: FOOD=INT(FOOD/4)
2550 TORCH=0: AXE=0: SWORD=0: AMULET=0: ARMOUR=0
2560 GOTO 100

3000 REM --- FLEEING ---
3010 IF CONTENTS>=0 THEN PRINT "You start at your own shadow.": GOTO 100
3020 IF RND(1)<.3 THEN PRINT "It cuts off your escape!": GOTO 3200
3030 REM The player is asked for a direction, but any command will do.
3040 PRINT "You slip out of its reach."
3050 QUESTION$="Which way (N S E W U D)"
3060 GOTO 600

3200 REM --- FIGHTING ---
3210 IF CONTENTS>=0 THEN PRINT "There is nothing here to fight.": GOTO 600
3220 FOE$=MONSTER$(-CONTENTS)
3230 PERIL=DANGER(-CONTENTS)
3240 PRINT "Press a key to fight."
3250 IF INKEY$="" THEN 3250
3260 PRINT

3300 REM Armour lessens the peril first, then one weapon does.
3310 IF ARMOUR=1 THEN PRINT "Your armour steadies you.": PERIL=3*INT(PERIL/4)
3320 WEAPON=AXE+2*SWORD
3330 ON WEAPON+1 GOTO 3380,3390,3400,3340
3340 QUESTION$="A for axe or S for sword"
3350 GOSUB 5000
3360 IF LETTER$="A" THEN 3390
3370 IF LETTER$="S" THEN 3400 ELSE 3350
3380 PRINT "You raise your bare fists.": PERIL=INT(6*PERIL/5): GOTO 3500
3390 PRINT "You heft your axe.": PERIL=4*INT(PERIL/5): GOTO 3500
3400 PRINT "You draw your sword.": PERIL=3*INT(PERIL/4)

3500 REM A round is four separate chances.
3505 GOSUB 3800
3510 IF RND(1)<.5 THEN PRINT "The ";FOE$;" lunges." ELSE PRINT "You attack."
3520 IF RND(1)<.5 THEN GOSUB 3800: PRINT "  You wound it.": PERIL=INT(5*PERIL/6)
3530 IF RND(1)<.5 THEN GOSUB 3800: PRINT "  It wounds you.": STRENGTH=STRENGTH-5
3540 IF RND(1)<.65 THEN 3500

3600 REM Win or lose, the monster is gone.
3610 CASTLE(ROOM,7)=0
3615 GOSUB 3800
3620 IF RND(1)*16>PERIL THEN PRINT "You slay the ";FOE$;"!": KILLS=KILLS+1: GOTO 3660
3630 PRINT "The ";FOE$;" beats you down"
3640 PRINT "and makes off into the dark."
3650 STRENGTH=INT(STRENGTH/2)
3660 GOSUB 3800
3670 GOTO 100

3800 REM A moment in which to read the last blow.
3810 FOR I=1 TO 600: NEXT I
3820 RETURN

4000 REM --- THE END ---
4010 PRINT
4020 GOSUB 900
4030 PRINT "You are free, ";PLAYER$;"!"
4040 GOTO 4300
4100 PRINT "Your knees give way. The castle"
4110 PRINT "will keep you, ";PLAYER$;"."
4120 PRINT "You have died."
4130 GOTO 4300
4200 PRINT
4210 PRINT "You give up, ";PLAYER$;"."
4300 PRINT
4310 PRINT "Turns";TAB(12);TALLY
4320 PRINT "Strength";TAB(12);STRENGTH
4330 PRINT "Gold";TAB(12);WEALTH
4340 PRINT "Food";TAB(12);FOOD
4350 PRINT "Kills";TAB(12);KILLS
4360 SCORE=3*TALLY+5*STRENGTH+2*WEALTH+FOOD+30*KILLS
4370 PRINT
4380 PRINT "SCORE";TAB(12);SCORE
4390 END

5000 REM --- ASKING ---
5010 REM Asks QUESTION$ until it is answered. Leaves the reply in
5020 REM REPLY$, and the capital letter that it stands for in LETTER$.
5030 PRINT QUESTION$;
5040 INPUT REPLY$
5050 IF REPLY$="" THEN 5030
5060 REM The first word that is known decides. Failing that, it is the
5070 REM first letter of the first word that is not one like GO.
5080 LETTER$="": WORD$=""
5090 FOR PLACE=1 TO LEN(REPLY$)+1
5100 SIGN$=MID$(REPLY$,PLACE,1)
5110 IF SIGN$>="a" AND SIGN$<="z" THEN SIGN$=CHR$(ASC(SIGN$)-32)
5120 IF SIGN$>="A" AND SIGN$<="Z" THEN WORD$=WORD$+SIGN$: GOTO 5180
5130 FOR I=1 TO WORDS
5140 IF WORD$=KNOWN$(I) AND MEANING$(I)<>"-" THEN LETTER$=MEANING$(I): RETURN
5150 IF WORD$=KNOWN$(I) THEN WORD$=""
5160 NEXT I
5170 LETTER$=LEFT$(LETTER$+WORD$,1): WORD$=""
5180 NEXT PLACE
5190 RETURN

5200 REM Asks QUESTION$ until the reply is a whole number from 0 to
5210 REM MOST, and leaves it in AMOUNT. It is read digit by digit,
5220 REM because VAL would let in -1, 2.5 and 1E99.
5230 QUESTION$=QUESTION$+" (0-"+MID$(STR$(MOST),2)+")"
5240 GOSUB 5000
5250 AMOUNT=0
5260 FOR I=1 TO LEN(REPLY$)
5270 DIGIT$=MID$(REPLY$,I,1)
5280 IF DIGIT$<"0" OR DIGIT$>"9" THEN PRINT "A whole number, please.": GOTO 5240
5290 AMOUNT=10*AMOUNT+VAL(DIGIT$)
5300 IF AMOUNT>MOST THEN PRINT "No more than";STR$(MOST);".": GOTO 5240
5310 NEXT I
5320 RETURN

6000 REM --- SETTING UP ---
6010 REM A row of CASTLE is a room: where N, S, E, W, U and D lead
6020 REM (0 for nowhere), then the contents: 0 for nothing, above 9
6030 REM a treasure's worth, or -1 to -4 for a monster.
6040 ROOMS=19: COMPASS$="NSEWUD"
6050 ENTRANCE=6: LIFT=9: VESTIBULE=10: OUTSIDE=11
6060 DIM CASTLE(19,7),TITLE$(19),SIGHT$(19),DETAIL$(19)
6070 DIM MONSTER$(4),DANGER(4),WARE$(6),PRICE(6)
6080 FOR ROOM=1 TO ROOMS
6090 READ TITLE$(ROOM)
6100 FOR I=1 TO 6: READ CASTLE(ROOM,I): NEXT I
6110 READ SIGHT$(ROOM),DETAIL$(ROOM)
6120 NEXT ROOM
6130 FOR I=1 TO 4: READ MONSTER$(I),DANGER(I): NEXT I
6140 FOR I=1 TO 6: READ WARE$(I),PRICE(I): NEXT I
6150 READ WORDS: DIM KNOWN$(WORDS),MEANING$(WORDS)
6160 FOR I=1 TO WORDS: READ KNOWN$(I),MEANING$(I): NEXT I

6200 CLS
6210 PRINT "    # # #           # # #"
6220 PRINT "    #####  # # # #  #####"
6230 PRINT "    ## ## ######### ## ##"
6240 PRINT "    #########   #########"
6250 PRINT "    #########   #########"
6260 PRINT
6270 PRINT "     T H E   C A S T L E"
6280 PRINT
6290 PRINT "Find the way through, with all"
6300 PRINT "the gold that you can carry."
6310 PRINT "Every turn saps your strength,"
6320 PRINT "and you are not alone."
6330 PRINT
6340 PRINT "It is dark. A torch from the"
6350 PRINT "shop would be a wise start."
6360 PRINT
6370 INPUT "What is your name";PLAYER$
6380 IF PLAYER$="" THEN PLAYER$="Stranger"

6400 REM Four treasures, four monsters (none in the last room),
6410 REM and then two hoards, which replace whatever was there.
6420 FOR I=1 TO 4
6430 MOST=ROOMS: GOSUB 6700
6440 CASTLE(ROOM,7)=INT(RND(1)*100)+10
6450 NEXT I
6460 FOR I=1 TO 4
6470 MOST=ROOMS-1: GOSUB 6700
6480 CASTLE(ROOM,7)=-I
6490 NEXT I
6500 CASTLE(4,7)=INT(RND(1)*100)+100
6510 CASTLE(16,7)=INT(RND(1)*100)+100
6600 ROOM=ENTRANCE: STRENGTH=100: WEALTH=75: FOOD=0: TALLY=0: KILLS=0
6610 TORCH=0: AXE=0: SWORD=0: AMULET=0: ARMOUR=0
6620 RETURN

6700 REM Picks an empty ROOM indoors, numbered up to MOST.
6710 ROOM=INT(RND(1)*MOST)+1
6720 IF ROOM=ENTRANCE OR ROOM=OUTSIDE OR CASTLE(ROOM,7)<>0 THEN 6710
6730 RETURN

7000 REM --- THE ROOMS --- title, N, S, E, W, U, D and two sentences
7010 DATA "THE HALLWAY",0,2,0,0,0,0
7012 DATA "The gate has sealed itself behind you."
7014 DATA "Wet paw prints lead south across the flagstones."
7020 DATA "THE AUDIENCE CHAMBER",1,3,3,0,0,0
7022 DATA "Rows of chairs face a throne furred with dust."
7024 DATA "The cushion is still warm."
7030 DATA "THE GREAT HALL",2,0,5,2,0,0
7032 DATA "The hall bends like an elbow, and the long table with it."
7034 DATA "Round the corner, someone sets down a cup."
7040 DATA "THE PRIVATE MEETING ROOM",0,5,0,0,0,0
7042 DATA "Thick tapestries swallow every sound."
7044 DATA "A dagger pins an unsigned treaty to the desk."
7050 DATA "THE INNER HALLWAY",4,0,0,3,15,13
7052 DATA "A stair winds up into cobwebs and down into the cold."
7054 DATA "The draught from below smells of rust."
7060 DATA "THE ENTRANCE",0,0,1,0,0,0
7062 DATA "Black towers lean against a sky full of sleet."
7064 DATA "To the east the gate stands open, as if you were expected."
7070 DATA "THE KITCHEN",0,8,0,0,0,0
7072 DATA "Empty hooks sway above a hearth long dead."
7074 DATA "Something has licked all the pots clean."
7080 DATA "THE STOREROOM",7,10,0,0,0,0
7082 DATA "Split sacks spill grey flour over the floor."
7084 DATA "A thread of fresh air stirs it from the south."
7090 DATA "THE LIFT",0,19,0,8,0,8
7092 DATA "Your torch finds a lever in the iron cage."
7094 DATA "Chains shriek, and down you go..."
7100 DATA "THE REAR VESTIBULE",8,0,11,0,0,0
7102 DATA "Cloaks rot on their pegs. No one came back for them."
7104 DATA "Daylight shows under the door to the east."
7110 DATA "OUTSIDE",0,0,10,0,0,0
7112 DATA "The door gives, and you tumble into wet grass."
7114 DATA "Dawn is breaking, and the howling has stopped."
7120 DATA "THE DUNGEON",0,0,0,13,0,0
7122 DATA "Scratches count off the years on every stone."
7124 DATA "The shackles have been bitten through."
7130 DATA "THE GUARDROOM",0,0,12,0,5,0
7132 DATA "Four helmets lie round an unfinished game of dice."
7134 DATA "The barred door to the east is bent outwards."
7140 DATA "THE MASTER BEDROOM",0,15,17,0,0,0
7142 DATA "The curtains of the great bed hang in ribbons."
7144 DATA "Its owner's portrait has been turned to the wall."
7150 DATA "THE UPPER HALLWAY",14,0,0,0,0,5
7152 DATA "Moonlight drips through a broken skylight."
7154 DATA "The boards creak a moment after you tread on them."
7160 DATA "THE TREASURY",17,0,19,0,0,0
7162 DATA "Coffers gape along the walls, their locks torn off."
7164 DATA "A bony hand still grips the last of the keys."
7170 DATA "THE MAIDS' BEDROOM",18,16,0,14,0,0
7172 DATA "Six narrow beds, five of them neatly made."
7174 DATA "A little bell on the wall is trembling."
7180 DATA "THE DRESSING ROOM",0,17,0,0,0,0
7182 DATA "Moths rise in a cloud from a rail of gowns."
7184 DATA "In the tall mirror your torch burns, but no one holds it."
7190 DATA "THE LIFT LOBBY",9,0,0,16,0,0
7192 DATA "A greasy chain runs down through the floor."
7194 DATA "To the north an iron cage waits with its gate ajar."

8000 REM --- THE MONSTERS --- name and danger
8010 DATA "werewolf",5,"fleshgorger",10,"maldemer",15,"ice dragon",20

8100 REM --- THE WARES --- name and price
8110 DATA "Torch",15,"Axe",10,"Sword",20,"Food, a unit",2,"Amulet",30,"Armour",50

8200 REM --- THE WORDS --- how many, then each with its letter or a dash
8210 DATA 31
8220 DATA GO,-,WALK,-,MOVE,-,CLIMB,-,TO,-,THE,-,USE,-
8230 DATA NORTH,N,SOUTH,S,EAST,E,WEST,W,UP,U,DOWN,D
8240 DATA PICK,P,TAKE,P,GET,P,EAT,C,SHOP,I,BUY,I,AMULET,M,RUB,M
8250 DATA FIGHT,F,ATTACK,F,KILL,F,RUN,R,FLEE,R,ESCAPE,R,QUIT,Q,STOP,Q
8260 DATA AXE,A,SWORD,S
