#!/usr/bin/env python3
"""Adding remarks changes no program's screen, unless it reads the clock, an address or its own listing.

    remarks.py INKEY [COUNT]
"""
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
import generator  # noqa: E402
from headless import launch  # noqa: E402

WORDS = """23618 23619 23620 23629 23630 23563 23564 23613 23627 23635 23639 23672 65536 1e99 .5 USR PEEK POKE RND
INKEY$ RANDOMIZE PLAY SPECTRUM THEN ELSE WEND DEFINT LEFT$( MID$( END DATA FN NEXT LET PRINT GO TO 40 GOSUB x=5 a(0)
" "" ' : :: , ; ( ) @label # $ % ? 128""".split()
READS_ITS_LAYOUT = re.compile(r"LIST|SCREEN\$|7962|PEEK \(23755|PEEK 236(2[78]|3[79]|41|53)")
# The first three reach NEWPPC, NSPPC and DEST with no such number in their text. The last two are Microsoft's BASIC.
WRITTEN = [
    "10 LET p=23600: GO TO 30\n20 STOP\n30 PRINT PEEK (p+18): GO SUB 50: PRINT PEEK (p+18)\n40 STOP\n50 RETURN\n",
    '10 LET p=23600: GO TO 30\n20 PRINT "jumped": STOP\n30 POKE p+18,20: POKE p+19,0: POKE p+20,1\n40 STOP\n',
    "10 LET p=23600: LET a=0\n20 LET a=PEEK (p+29)+256*PEEK (p+30)-PEEK (p+27)-256*PEEK (p+28)\n30 PRINT a: STOP\n",
    '10 FOR I=1 TO 3:A$=A$+"AB":NEXT\n20 IF I=4 THEN 40\n30 END\n40 PRINT LEFT$(A$,3);(I=4);RND(1):END\n',
    '10 DIM A(3):READ A(0),B$\n20 DATA 5,WORD\n30 PRINT A(0)/2;B$:END\n',
]


def with_remarks(program: str, chance: random.Random) -> str:
    """They go before lines and after statements, but not where a report could name them."""
    def remark() -> str:
        return "REM " + " ".join(chance.choices(WORDS, k=chance.randint(0, 12)))

    lines = []
    for line in program.splitlines():
        number = int(line.split()[0])
        if number % 10 == 0 and chance.random() < 0.7:
            lines.append(f"{number - 1} {remark()}")
        lines.append(f"{line}: {remark()}" if "REM" not in line and chance.random() < 0.5 else line)
    return "\n".join(lines) + "\n"


def programs(count: int) -> Iterator[tuple[str, str]]:
    yield from ((program, "") for program in WRITTEN * 4)
    yield from (each for each in map(generator.program, range(count)) if not READS_ITS_LAYOUT.search(each[0]))


def screen_of(inkey: str, program: str, keys: str) -> bytes:
    """It is run as a file, so that inkey has to tell its dialect and its model."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "program.bas")
        source.write_text(program)
        return launch(inkey, source, keys.replace("\n", "\\n"), frames=3000).screen


def main() -> int:
    inkey, chance = str(Path(sys.argv[1]).resolve()), random.Random(1)
    same = changed = 0
    for program, keys in programs(int(sys.argv[2]) if sys.argv[2:] else 100):
        remarked, screen = with_remarks(program, chance), screen_of(inkey, program, keys)
        if not screen and program not in WRITTEN:
            continue  # The grammar makes a few lines that are no BASIC.
        if screen and screen_of(inkey, remarked, keys) == screen:
            same += 1
        else:
            changed += 1
            print(f"=== keys {keys!r}\n{remarked}")
    print(f"{same} the same, {changed} changed")
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
