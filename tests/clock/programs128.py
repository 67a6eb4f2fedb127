"""The programs that 128 BASIC's costs are fitted to. Each repeats one piece of work."""
import re
from collections.abc import Iterator

import programs48

SETUP = "LET a=0: LET b=37: LET c=5"
STATEMENTS = """
REM|LET a=b|LET a=b::::|IF 0 THEN STOP|IF b THEN LET a=1|GO TO {next}|GO SUB 2
FOR j=1 TO 1: NEXT j|FOR j=1 TO 9 STEP 9: NEXT j|FOR j=1 TO 9: NEXT j
RESTORE|RESTORE : READ a|RESTORE : READ a,a,a|DATA 1
PRINT ;|PRINT AT 1,1;"a"|INK 2|POKE 40000,b|PLOT b,c|DRAW 1,1|BORDER c|RANDOMIZE b|DIM p(1)
CAT !|SAVE !"a" CODE 0,1: ERASE !"a"|SAVE !"a" CODE 30000,6000: ERASE !"a"|SAVE !"a" CODE 50000,3000: ERASE !"a"
SAVE !"a" CODE 0,1: SAVE !"b" CODE 0,999: ERASE !"a": ERASE !"b"
""".strip().replace("\n", "|").split("|")
# The voices of each PLAY, which stops before its first note.
SILENT = [[""], [""] * 5, ["N" * 40], ["O5" * 20], ["V9M7W3" * 7], ["(N)" * 9], [f"!{'a' * 40}!"], ["c"] * 4 + ["H"],
          ["3_4c", "11c", "5c", "H"], ["X12345" * 9], ["T120" * 9], ["Z1" * 20]]


def repeated(body: str, times: int = 60, setup: str = "REM") -> tuple[str, str]:
    """The program ends with its last line, past a subroutine and some DATA."""
    lines = "".join(f"{number} {line.replace('{next}', str(number + 1))}\n"
                    for number, line in enumerate([setup, *[body] * times], 10))
    return body if setup == "REM" else f"{body} after {setup}", f"1 {SETUP}: GO TO 10\n2 RETURN\n3 DATA 1,2,3\n{lines}"


def play(voices: list[str], times: int) -> tuple[str, str]:
    return repeated("PLAY " + ",".join(f'"{voice}"' for voice in voices), times)


def programs() -> Iterator[tuple[str, str]]:
    yield from map(repeated, STATEMENTS)
    yield from (play(voices, 60) for voices in SILENT)
    # The quickest notes, in which the ROM's own work counts for most.
    for voices, short in ((1, 1), (2, 1), (3, 1), (3, 3), (8, 1), (8, 8)):
        yield play(["T240N1c((((c))))"] + ["1c((((c))))"] * (short - 1) + ["9c"] * (voices - short), 2)
    yield play(["T240N9c"], 4)
    yield repeated('LOAD !"1" CODE', 60, 'SAVE !"1" CODE 0,1')
    for files in (3, 20):
        setup = f"FOR i=1 TO {files}: SAVE !STR$ i CODE 0,1: NEXT i"
        yield repeated(f'LOAD !"{files}" CODE', 60, setup)
        yield repeated("PRINT AT 0,0;: CAT !", 10, setup)


def those_of_48k() -> Iterator[tuple[str, str]]:
    """A 128K waits for a printer that is not there, and zmakebas spoils parameters and keywords in strings."""
    for name, program in programs48.programs():
        if not re.search(r'LPRINT|LLIST|COPY|FN \w\$?\(\w|VAL "INT|VAL\$', program) and name != "starting":
            yield f"48K: {name}", program
