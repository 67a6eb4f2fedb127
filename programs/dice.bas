# Dice Dungeon: five rooms, five monsters and a die, in Sinclair BASIC for 48K.
#
# In each room the player types "fight" or "run", or its first letter.
#   Fight  Both roll, and the player wins ties: 3 gold if so, or 3 HP lost.
#   Run    4 or more escapes. Anything less costs 2 HP.
# That is the classic game. The full game (full=1) adds bats, trolls, monsters
# that get stronger, a shop, a potion room and a high score.
#
# The rules come first, where the odds screen can reach them quickly. The set-up
# comes last, at line 9000, and gives the routines their names.

  10 REM Dice Dungeon
# FN d rolls a die with n sides. FN r rounds to three decimal places.
  20 DEF FN d(n)=1+INT (RND*n)
  30 DEF FN r(n)=INT (n*1000+.5)/1000
  40 GO TO 9000

# Each rule rolls the player's die and sets hurt, the HP that it costs. A fight
# needs the monster's total in theirs, so that a re-roll changes only ours.
 100 REM --- The rule for a fight ---
 110 LET ours=FN d(6): LET hurt=3 AND ours<theirs
 120 RETURN

 150 REM --- The rule for running ---
 160 LET ours=FN d(6): LET hurt=2 AND ours<4
 170 RETURN

# Every encounter is tried both ways against a classic goblin.
 200 REM --- Play many encounters ---
 210 LET won=0: LET fightHurt=0: LET runHurt=0
 220 FOR n=1 TO trials
 230 LET theirs=FN d(6): GO SUB ruleFight: LET won=won+(hurt=0): LET fightHurt=fightHurt+hurt
 240 GO SUB ruleRun: LET runHurt=runHurt+hurt
 250 PRINT AT 7,20;n
 260 NEXT n
 270 RETURN

# PAUSE 1 swallows a key pressed too early, which would hide what was just said.
 300 REM --- Wait for a key: k$ ---
 310 PAUSE 1: PAUSE 0: LET k$=CHR$ PEEK 23560
 320 IF k$>="A" AND k$<="Z" THEN LET k$=CHR$ (CODE k$+32)
 330 RETURN

 350 REM --- Prompt t$, wait for a key ---
 360 PRINT #0;AT 1,16-INT (LEN t$/2); INK 6;t$;: GO SUB getKey
# An empty INPUT clears the bottom two lines.
 370 INPUT ""
 380 RETURN

# LINE takes whatever is typed as it stands. a$ is that in lower case, less spaces.
 400 REM --- Ask t$, read a word: a$ ---
 410 INPUT (t$); LINE l$: LET a$=""
 420 FOR j=1 TO LEN l$: LET k$=l$(j)
 430 IF k$>="A" AND k$<="Z" THEN LET k$=CHR$ (CODE k$+32)
 440 IF k$<>" " THEN LET a$=a$+k$
 450 NEXT j
 460 RETURN

# A phrase such as "run away" will do, if it holds words for just one of the two.
 500 REM --- What a$ asks: fights, runs ---
 510 LET found=a$="f": LET w$="fight": GO SUB findWord: LET w$="attack": GO SUB findWord: LET fights=found
 520 LET found=a$="r": LET w$="run": GO SUB findWord: LET w$="flee": GO SUB findWord: LET runs=found
 530 RETURN

 550 REM --- Set found if a$ holds w$ ---
 560 FOR j=LEN w$ TO LEN a$: IF a$(j-LEN w$+1 TO j)=w$ THEN LET found=1
 570 NEXT j
 580 RETURN

1000 REM --- A game ---
1010 LET hp=10: LET gold=0: LET rerolls=0
1020 FOR r=1 TO 5
1030 GO SUB pickMonster: GO SUB encounter
1040 IF hp=0 THEN GO TO ending
1050 IF full AND r=4 THEN GO SUB potionRoom
1060 IF full AND r<5 THEN GO SUB shop
1070 NEXT r
1080 GO TO ending

# Sets n$, the sides of the monster's die, its bonus and its art. In the full
# game one room in six has a bat, and one in six a troll.
1100 REM --- Pick a monster ---
1110 LET n$="A goblin": LET sides=6: LET bonus=0: LET art=goblinArt
1120 IF NOT full THEN RETURN
1130 LET bonus=INT (r/2): LET kind=FN d(6)
1140 IF kind=1 THEN LET n$="A cave bat": LET sides=4: LET art=batArt: RETURN
1150 IF kind=6 THEN LET n$="A huge troll": LET sides=8: LET art=trollArt: RETURN
1160 RESTORE names: FOR j=1 TO FN d(7): READ n$: NEXT j: LET n$=n$+" the goblin"
1170 RETURN

# A very long answer scrolls the screen, so a wrong one draws the room afresh.
1200 REM --- An encounter ---
1210 LET t$="fight or run? "
1220 GO SUB showRoom: GO SUB getWord
1230 GO SUB understand: IF fights=runs THEN BEEP .1,-12: LET t$="Type fight or run: ": GO TO 1220
1240 PRINT AT 18,0,,,,,,
1250 IF fights THEN GO SUB fight
1260 IF runs THEN GO SUB flee
1270 LET hp=hp-hurt: IF hp<0 THEN LET hp=0
1280 IF hurt THEN BORDER 2: BEEP .1,-8: BEEP .2,-14: BORDER 0
1290 IF NOT hurt THEN BEEP .06,12: BEEP .06,16: BEEP .12,19
1300 GO SUB showStatus: GO SUB anyKey
1310 RETURN

1400 REM --- Fight ---
1410 LET face=FN d(sides): LET theirs=face+bonus: LET col=20: LET colour=6: GO SUB throwDie
1420 PRINT AT 16,18;"It: ";face;: IF bonus THEN PRINT "+";bonus;"=";theirs
1430 LET rule=ruleFight: GO SUB takeRoll
1440 IF hurt THEN PRINT AT 19,4; INK 2;"It wins. You lose 3 HP.": RETURN
1450 IF ours=theirs THEN PRINT AT 18,7; INK 4;"A tie goes to you."
1460 PRINT AT 19,4; INK 4;"You win, and take 3 gold.": LET gold=gold+3
1470 RETURN

1500 REM --- Run away ---
1510 PRINT AT 13,17;"You need 4"
1520 LET rule=ruleRun: GO SUB takeRoll
1530 IF hurt THEN PRINT AT 19,4; INK 2;"Too slow. You lose 2 HP.": RETURN
1540 PRINT AT 19,6; INK 4;"You slip past unhurt."
1550 RETURN

# Rolls by the routine named in rule, and again as long as re-rolls are spent.
1600 REM --- The player's roll ---
1610 GO SUB rule: LET face=ours: LET col=8: LET colour=7: GO SUB throwDie
1620 PRINT AT 16,6;"You: ";ours
1630 IF hurt=0 OR rerolls=0 THEN RETURN
1640 LET t$="Not enough. Re-roll? (Y/N)": GO SUB prompt
1650 IF k$="n" THEN RETURN
1660 IF k$<>"y" THEN GO TO 1640
1670 LET rerolls=rerolls-1: GO SUB showStatus
1680 GO TO 1610

2000 REM --- The shop ---
2010 LET t$="The shop": LET art=purseArt: GO SUB showScene
2020 PRINT AT 6,11;"""Bad luck, friend?";AT 7,11;"Roll again! Only";AT 8,11;price;" gold a go."""
2030 IF gold<price THEN PRINT AT 13,3;"You cannot afford ";"another." AND rerolls;"one." AND NOT rerolls: \
       GO SUB anyKey: RETURN
2040 LET t$="Buy a re-roll? (Y/N)": GO SUB prompt
2050 IF k$="n" THEN RETURN
2060 IF k$="y" THEN LET gold=gold-price: LET rerolls=rerolls+1: BEEP .05,24: BEEP .1,31: GO SUB showStatus
2070 GO TO 2030

2200 REM --- The potion room ---
2210 LET t$="The potion room": LET art=potionArt: GO SUB showScene
2220 PRINT AT 6,11;"No monster here:";AT 7,11;"only a potion."
2230 LET healed=10-hp: IF healed>4 THEN LET healed=4
2240 IF healed=0 THEN PRINT AT 13,6;"You have no need of it."
2250 IF healed THEN PRINT AT 13,3; INK 4;"You drink, and regain ";healed;" HP."
2260 FOR j=1 TO healed: LET hp=hp+1: BEEP .08,4*j: GO SUB showStatus: NEXT j
2270 GO SUB anyKey
2280 RETURN

3000 REM --- The ending ---
3010 LET t$="The end": LET art=graveArt: IF hp THEN LET art=purseArt
3020 GO SUB showScene
3030 IF hp THEN PRINT AT 6,11; INK 4;"YOU ESCAPED!";AT 8,11; INK 7;"You keep ";gold;" gold.": \
       FOR j=0 TO 12 STEP 12: BEEP .1,j: BEEP .1,j+4: BEEP .1,j+7: NEXT j: BEEP .4,24
3040 IF hp=0 THEN PRINT AT 6,11; INK 2;"YOU HAVE DIED";AT 8,11; INK 7;"in room ";r;" of 5.": \
       FOR j=0 TO -16 STEP -4: BEEP .2,j: NEXT j
3050 IF NOT full THEN GO TO 3100
3060 LET score=gold+hp+(10 AND hp>0)
3070 PRINT AT 12,7;"Gold";TAB 21;gold;AT 13,7;"HP left";TAB 21;hp;AT 14,7;"Way out";TAB 21;10 AND hp>0
3080 PRINT AT 16,7; INK 6;"Score";TAB 21;score;AT 17,7; INK 7;"High score";TAB 21;h(1)
3090 IF score>h(1) THEN GO TO 3200
3100 GO SUB anyKey
3110 GO TO title

# The high score is the array h(), since only an array can be saved as DATA.
3200 REM --- A new high score ---
3210 LET h(1)=score: PRINT AT 19,7; INK 6; FLASH 1;" NEW HIGH SCORE "
3220 LET t$="Save over any old one? (Y/N)": GO SUB prompt
3230 IF k$<>"y" AND k$<>"n" THEN GO TO 3220
3240 IF k$="y" THEN SAVE "dice-score" DATA h()
3250 GO TO title

# BASIC cannot recover from a LOAD that fails, so the player is asked first.
3400 REM --- Fetch the high score ---
3410 CLS : PRINT AT 9,2;"Loading stops the program if";AT 10,4;"no score has been saved."
3420 LET t$="Load it now? (Y/N)": GO SUB prompt
3430 LET best=h(1): IF k$="y" THEN LOAD "dice-score" DATA h()
3440 IF best>h(1) THEN LET h(1)=best
3450 GO TO title

4000 REM --- The odds ---
4010 LET t$="The odds": GO SUB showHeading
4020 PRINT AT 3,1;"Fight a classic goblin, and";AT 4,1;"run from one, again and again."
4030 PRINT AT 7,1;"Choose from 1 to ";most;",";AT 8,1;"or 0 to go back."
4040 LET t$="How many encounters? ": GO SUB getWord
4050 IF a$="" THEN GO TO 4010
# Digit by digit, because VAL would stop the program at anything but a number.
4060 LET trials=0
4070 FOR j=1 TO LEN a$: LET trials=10*trials+CODE a$(j)-CODE "0"
4080 IF a$(j)<"0" OR a$(j)>"9" OR trials>most THEN BEEP .1,-12: GO TO 4010
4090 NEXT j
4100 IF trials=0 THEN GO TO title
4110 PRINT AT 7,1;"Encounters played",,,: GO SUB simulate

# Of the 36 ways two dice can fall, 15 beat the goblin and 6 tie: 21/36 is 7/12.
# The other 5/12 cost 3 HP, and half of all runs cost 2.
4200 REM --- Results beside theory ---
4210 PRINT AT 10,17; INK 6;"Played";TAB 26; INK 5;"Exact"
4220 PRINT AT 12,1;"Fights won"; INK 6;TAB 17;FN r(won/trials); INK 5;TAB 26;FN r(7/12)
4230 PRINT INK 6;TAB 1;won;" of ";trials; INK 5;TAB 26;"7/12"
4240 PRINT AT 15,1;"HP lost a fight"; INK 6;TAB 17;FN r(fightHurt/trials); INK 5;TAB 26;3*5/12
4250 PRINT AT 17,1;"HP lost a run"; INK 6;TAB 17;FN r(runHurt/trials); INK 5;TAB 26;2*3/6
4260 GO SUB anyKey
4270 GO TO title

5000 REM --- Title ---
5010 CLS : PRINT AT 1,4; INK 6;"D I C E    D U N G E O N"
5020 LET row=4: LET col=13: LET art=goblinArt: GO SUB showPicture
5030 LET row=5: LET col=6: LET face=5: LET colour=7: GO SUB showDie
5040 LET col=23: LET face=3: LET colour=6: GO SUB showDie
5050 PRINT AT 10,3;"Five rooms. Fight or run."
5060 PRINT AT 13,6; INK 6;"1"; INK 7;"  Classic game";AT 15,6; INK 6;"2"; INK 7;"  Full game"
5070 PRINT AT 17,6; INK 6;"3"; INK 7;"  The odds";AT 19,6; INK 6;"4"; INK 7;"  Load high score"
5080 PRINT #0;AT 0,9; INK 5;"High score ";h(1)
5090 GO SUB getKey: IF k$<"1" OR k$>"4" THEN GO TO 5090
# The time of the key seeds the dice. The first RND after a small seed is always
# small, so it is thrown away.
5100 RANDOMIZE : LET n=RND
5110 IF k$="3" THEN GO TO odds
5120 IF k$="4" THEN GO TO fetch
5130 LET full=(k$="2"): GO TO game

6000 REM --- Show a monster's room ---
6010 LET q$=t$: LET t$="Room "+STR$ r+" of 5": GO SUB showScene: LET t$=q$
6020 PRINT AT 6,11; INK colour;n$;AT 8,11; INK 7;"rolls a d";sides;: IF bonus THEN PRINT "+";bonus
6030 PRINT AT 18,1; INK 6;"fight"; INK 7;" Match its roll to win";AT 19,7;"3 gold, or lose 3 HP."
6040 PRINT AT 20,1; INK 6;"run"; INK 7;"   Roll 4+, or lose 2 HP."
6050 RETURN

6100 REM --- Show t$, status and art ---
6110 GO SUB showHeading: GO SUB showStatus
6120 LET row=5: LET col=3: GO SUB showPicture
6130 RETURN

# A comma prints spaces to the next half of the line, which finishes the bar.
6200 REM --- Show the heading t$ ---
6210 CLS : PRINT PAPER 1; INK 6;" DICE DUNGEON"; INK 7;TAB 31-LEN t$;t$,
6220 RETURN

6300 REM --- Show the status ---
6310 PRINT AT 2,1;"HP ";hp;TAB 7; INK 2;h$( TO hp); INK 1;h$(hp+1 TO ); INK 6;TAB 20;"Gold ";gold;" "
6320 IF full THEN PRINT AT 3,20; INK 5;"Re-rolls ";rerolls
6330 RETURN

# A picture in DATA is an ink and five rows of block graphics.
6400 REM --- Show art at row,col ---
6410 RESTORE art: READ colour
6420 FOR j=0 TO 4: READ p$: PRINT AT row+j,col; INK colour;p$: NEXT j
6430 RETURN

# The tumble is only for show, and leaves RND alone.
6500 REM --- Throw a die: face ---
6510 LET row=12: LET lands=face
6520 FOR n=4 TO 2 STEP -1: LET face=n: GO SUB showDie: BEEP .01,n: NEXT n
6530 LET face=lands

6600 REM --- Show a die at row,col ---
6610 FOR j=0 TO 2: PRINT AT row+j,col; PAPER colour; INK 0;d$(face,3*j+1 TO 3*j+3): NEXT j
6620 RETURN

6700 REM --- Wait for any key ---
6710 LET t$="Press any key": GO SUB prompt
6720 RETURN

7000 REM --- Pictures ---
7010 DATA 4,\
          "\:.\ .\::\::\. \.:",\
          "\ '\:'\':\:'\':\' ",\
          "\  \':\''\''\:'\  ",\
          "\  \ '\.:\:.\' \  ",\
          "\ .\''\::\::\''\. "
7020 DATA 5,\
          "\. \  \. \ .\  \ .",\
          "\::\..\::\::\..\::",\
          "\::\::\.:\:.\::\::",\
          "\: \' \':\:'\ '\ :",\
          "\  \  \' \ '\  \  "
7030 DATA 3,\
          "\  \:.\..\..\.:\  ",\
          "\ :\:.\::\::\.:\: ",\
          "\::\:'\ '\' \':\::",\
          "\: \::\::\::\::\ :",\
          "\  \.:\: \ :\:.\  "
7040 DATA 6,\
          "\  \ '\.:\:.\' \  ",\
          "\  \ .\..\..\. \  ",\
          "\ .\::\' \..\::\. ",\
          "\ :\::\:.\. \':\: ",\
          "\ '\::\:.\..\::\' "
7050 DATA 5,\
          "\  \  \':\:'\  \  ",\
          "\  \  \: \ :\  \  ",\
          "\  \.'\  \  \'.\  ",\
          "\ :\:'\::\::\::\: ",\
          "\ '\::\::\::\::\' "
7060 DATA 7,\
          "\  \.:\::\::\:.\  ",\
          "\ :\:'\' \ '\':\: ",\
          "\ :\::\: \ :\::\: ",\
          "\ :\::\:.\.:\::\: ",\
          "\.:\::\::\::\::\:."

8000 REM --- Goblin names ---
8010 DATA "Snagtooth","Mugwort","Grizzle","Nettle","Old Scab","Wormwick","Bogrot"

# The faces from 1 to 8, each as three rows of three cells.
8100 REM --- Dice ---
8110 DATA "   "+" \a "+"   "
8120 DATA "\a  "+"   "+"  \a"
8130 DATA "\a  "+" \a "+"  \a"
8140 DATA "\a \a"+"   "+"\a \a"
8150 DATA "\a \a"+" \a "+"\a \a"
8160 DATA "\a \a"+"\a \a"+"\a \a"
8170 DATA "\a \a"+"\a\a\a"+"\a \a"
8180 DATA "\a\a\a"+"\a \a"+"\a\a\a"

# UDGs A and B: a pip and a heart.
8200 REM --- Graphics ---
8210 DATA 0,0,24,60,60,24,0,0
8220 DATA 0,108,254,254,254,124,56,16

9000 REM --- Set up ---
9010 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
# Variables are searched for in the order they were made: the odds screen's first.
9020 LET n=0: LET ours=0: LET theirs=0: LET hurt=0: LET won=0: LET fightHurt=0: LET runHurt=0

# The names of the routines, and of the DATA.
9100 LET ruleFight=100: LET ruleRun=150: LET simulate=200: LET getKey=300: LET prompt=350: LET getWord=400
9105 LET understand=500: LET findWord=550
9110 LET game=1000: LET pickMonster=1100: LET encounter=1200: LET fight=1400: LET flee=1500: LET takeRoll=1600
9120 LET shop=2000: LET potionRoom=2200: LET ending=3000: LET fetch=3400: LET odds=4000: LET title=5000
9130 LET showRoom=6000: LET showScene=6100: LET showHeading=6200: LET showStatus=6300
9140 LET showPicture=6400: LET throwDie=6500: LET showDie=6600: LET anyKey=6700
9150 LET goblinArt=7010: LET batArt=7020: LET trollArt=7030: LET purseArt=7040
9160 LET potionArt=7050: LET graveArt=7060: LET names=8000

9200 LET price=2: LET most=100000: LET h$="\b\b\b\b\b\b\b\b\b\b": DIM h(1)
9210 DIM d$(8,9): RESTORE 8100: FOR j=1 TO 8: READ d$(j): NEXT j
9220 FOR j=USR "a" TO USR "b"+7: READ n: POKE j,n: NEXT j
9230 GO TO title
