"""The programs that 128 BASIC's costs are fitted to. Each repeats one piece of work, and says which costs it pays."""
from collections import Counter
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
    "RESTORE : READ a": {"restore": 1, "read": 1, "kReadItem": 1},
    "RESTORE : READ a,a,a": {"restore": 1, "read": 1, "kReadItem": 3},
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
}
# Each stops before its first note, and pays for its strings as well.
PLAYS: dict[str, Counts] = {
    '""': {},
    '"","","","",""': {},
    f'"{"N" * 40}"': {"kCommand": 40},
    f'"{"O5" * 20}"': {"kCommand": 20, "kNumber": 20, "kDigit": 20},
    f'"{"V9M7W3" * 7}"': {"kCommand": 21, "kNumber": 21, "kDigit": 21},
    f'"{"(N)" * 9}"': {"kCommand": 45, "kBracket": 27},
    f'"!{"a" * 40}!"': {"kCommand": 1, "kCommentCharacter": 40},
    '"c","c","c","c","H"': {"kCommand": 1, "kLengths": 4},
    '"3_4c","11c","5c","H"': {"kCommand": 1, "kLengths": 3, "kNumber": 4, "kDigit": 5},
    f'"{"X12345" * 9}"': {"kCommand": 9, "kNumber": 9, "kDigit": 45},
    f'"{"T120" * 9}"': {"kCommand": 9, "kNumber": 9, "kDigit": 27, "kTempo": 9},
    f'"{"Z1" * 20}"': {"kCommand": 20, "kNumber": 20, "kDigit": 20, "kMidiByte": 20},
}


def numbered(lines: list[str]) -> str:
    """The program ends with its last line, past a subroutine and some DATA."""
    body = "".join(f"{number} {line.replace('{next}', str(number + 1))}\n" for number, line in enumerate(lines, 10))
    return f"1 {SETUP}: GO TO 10\n2 RETURN\n3 DATA 1,2,3\n{body}"


def repeated(body: str, counts: Counts, times: int, setup: str = "REM") -> Work:
    name = body if setup == "REM" else f"{body} after {setup}"
    return name, numbered([setup, *[body] * times]), {cost: count * times for cost, count in counts.items()}


def play(strings: str, times: int, *parts: Counts) -> Work:
    voices = strings.count(",") + 1
    counts = Counter({"play": 1, "kPassage": 1, "kString": voices, "kVoice": voices, "kCommand": voices})
    for part in parts:
        counts.update(part)
    return repeated(f"PLAY {strings}", counts, times)


def tunes() -> Iterator[Work]:
    """The quickest notes, in which the ROM's own work counts for most."""
    tempo = {"kCommand": 2, "kNumber": 1, "kDigit": 3, "kTempo": 1}
    quick = {"kCommand": 62, "kBracket": 45, "kLengths": 17, "kNote": 17, "kNumber": 1, "kDigit": 1, "kVoice": 34}
    held = {"kCommand": 1, "kLengths": 1, "kNote": 1, "kNumber": 1, "kDigit": 1}
    for voices, short in ((1, 1), (2, 1), (3, 1), (3, 3), (8, 1), (8, 8)):
        strings = ["T240N1c((((c))))"] + ["1c((((c))))"] * (short - 1) + ["9c"] * (voices - short)
        yield play(",".join(f'"{string}"' for string in strings), 2, tempo, {"kPassage": 17, "kAroundDelay": 102},
                   *[quick] * short, *[held | {"kVoice": 32}] * (voices - short))
    yield play('"T240N9c"', 4, tempo, held, {"kPassage": 1, "kVoice": 3, "kAroundDelay": 96})


def programs() -> Iterator[Work]:
    yield from (repeated(body, counts, 60) for body, counts in STATEMENTS.items())
    yield from (play(strings, 60, counts) for strings, counts in PLAYS.items())
    yield from tunes()
    yield repeated('LOAD !"1" CODE', {"load": 1}, 60, 'SAVE !"1" CODE 0,1')
    for files in (3, 20):
        setup = f"FOR i=1 TO {files}: SAVE !STR$ i CODE 0,1: NEXT i"
        yield repeated(f'LOAD !"{files}" CODE', {"load": 1, "kDiscEntry": files - 1}, 60, setup)
        yield repeated("PRINT AT 0,0;: CAT !", {"kListedCharacter": 11 * files, "kSortedEntry": files * (files + 1)},
                       10, setup)
