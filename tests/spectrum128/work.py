"""The programs that 128 BASIC's costs are fitted to. Each repeats one piece of work, and says which costs it pays."""
from collections.abc import Iterator

Counts = dict[str, int]  # By the names in interpreter/runtime/spectrum128/costs.hpp.
Work = tuple[str, str, Counts]

SETUP = "LET a=0: LET b=37: LET c=5"
STATEMENTS: dict[str, Counts] = {
    "REM": {"rem": 1},
    "LET a=b": {"let": 1},
    "LET a=b::::": {"let": 1, "empty": 4},
    "IF 0 THEN STOP": {"ifThen": 1},
    "IF b THEN LET a=1": {"ifThen": 1, "let": 1},
    "FOR j=1 TO 1: NEXT j": {"forLoop": 1, "next": 1},
    "FOR j=1 TO 9 STEP 9: NEXT j": {"forLoop": 1, "next": 1},
    "FOR j=1 TO 9: NEXT j": {"forLoop": 1, "next": 9},
    "GO TO {next}": {"goTo": 1},
    "GO SUB 2": {"goSub": 1, "returnFromSub": 1},
    "RESTORE": {"restore": 1},
    "RESTORE : READ a": {"restore": 1, "read": 1},
    "DATA 1": {"data": 1},
    "PRINT ;": {"print": 1},
    'PRINT AT 1,1;"a"': {"print": 1},
    "INK 2": {"colour": 1},
    "POKE 40000,b": {"poke": 1},
    "PLOT b,c": {"plot": 1},
    "DRAW 1,1": {"draw": 1},
    "BORDER c": {"kOtherStatement": 1},
    "RANDOMIZE b": {"kOtherStatement": 1},
    "DIM p(1)": {"kOtherStatement": 1},
    "CAT !": {"catalogue": 1},
    'SAVE !"a" CODE 0,1: ERASE !"a"': {"save": 1, "erase": 1},
    'SAVE !"a" CODE 30000,6000: ERASE !"a"': {"save": 1, "erase": 1, "kDiscByte": 6000},
    'SAVE !"a" CODE 50000,3000: ERASE !"a"': {"save": 1, "erase": 1, "kDiscByte": 3000, "kBufferedByte": 3000},
    'SAVE !"a" CODE 0,1: SAVE !"b" CODE 0,999: ERASE !"a": ERASE !"b"': {"save": 2, "erase": 2, "kMovedByte": 1008},
    'PLAY ""': {"play": 1, "kString": 1, "kPassage": 1, "kCommand": 1, "kVoice": 1},
    'PLAY "","","","",""': {"play": 1, "kString": 5, "kPassage": 1, "kCommand": 5, "kVoice": 5},
    f'PLAY "{"N" * 40}"': {"play": 1, "kCommand": 41},
    f'PLAY "{"O5" * 20}"': {"play": 1, "kCommand": 21, "kDigit": 20},
    f'PLAY "{"X12345" * 9}"': {"play": 1, "kCommand": 10, "kDigit": 45},
    f'PLAY "{"T120" * 9}"': {"play": 1, "kTempo": 9},
    f'PLAY "{"Z1" * 20}"': {"play": 1, "kMidiByte": 20},
}


def numbered(lines: list[str]) -> str:
    """The program ends with its last line, past a subroutine and some DATA."""
    body = "".join(f"{number} {line.replace('{next}', str(number + 1))}\n" for number, line in enumerate(lines, 10))
    return f"1 {SETUP}: GO TO 10\n2 RETURN\n3 DATA 1\n{body}"


def repeated(body: str, counts: Counts, times: int, setup: str = "REM") -> Work:
    name = body if setup == "REM" else f"{body} after {setup}"
    return name, numbered([setup, *[body] * times]), {cost: count * times for cost, count in counts.items()}


def tunes() -> Iterator[Work]:
    """The quickest notes, in which the ROM's own work counts for most."""
    for voices, short in ((1, 1), (2, 1), (3, 1), (3, 3), (8, 1), (8, 8)):
        strings = ["T240N1c((((c))))"] + ["1c((((c))))"] * (short - 1) + ["9c"] * (voices - short)
        yield repeated("PLAY " + ",".join(f'"{string}"' for string in strings),
                       {"kTempo": 1, "kPassage": 17, "kVoice": 34 * voices, "kNote": 17 * short}, 2)
    yield repeated('PLAY "T240N9c"', {"kTempo": 1, "kAroundDelay": 96}, 4)


def programs() -> Iterator[Work]:
    yield from (repeated(body, counts, 60) for body, counts in STATEMENTS.items())
    yield from tunes()
    yield repeated('LOAD !"1" CODE', {"load": 1}, 60, 'SAVE !"1" CODE 0,1')
    for files in (3, 20):
        setup = f"FOR i=1 TO {files}: SAVE !STR$ i CODE 0,1: NEXT i"
        yield repeated(f'LOAD !"{files}" CODE', {"load": 1, "kDiscEntry": files - 1}, 60, setup)
        yield repeated("PRINT AT 0,0;: CAT !", {"kListedCharacter": 11 * files, "kSortedEntry": files * (files + 1)},
                       10, setup)
