#!/usr/bin/env python3
"""Write tunes.tsv: seeded random PLAY statements, and what the ROM that $ZX_ROM_128 names does with each.

A row is the statement, the report's code or - if it was still playing, the frames, the number of writes to the sound
chip, and a hash of their registers and values in order. tunes_test.cpp holds inkey to it.
"""
import argparse
import random
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parent.parent / "reference"))
import zxref  # noqa: E402

MAX_FRAMES = 600
REPORTS = "0123456789ABCDEFGHIJKLMNOPQR?abcdefghijklmno"
SETTINGS = {"O": (0, 8), "V": (0, 15), "W": (0, 7), "M": (0, 63), "T": (60, 240), "X": (0, 65535), "Y": (1, 16),
            "Z": (0, 255)}
MISTAKES = ["z", "o4", "O9", "V16", "T59", "T300", "W8", "M64", "Y0", "X65536", "0c", "13c", "O0$c", "O8###B", "(((((",
            ")", "))", "_", "5N", "10_10_10_10_10c", "O260", "#", "3", "!", "H", "3_c", "V", "O 4"]


def note(dice: random.Random) -> str:
    return dice.choice(["", "", "", "", "#", "$", "##", " "]) + dice.choice("cdefgabCDEFGAB&")


def phrase(dice: random.Random, depth: int) -> str:
    kind = dice.choices(["note", "length", "tie", "triplet", "setting", "word", "repeat", "mistake"],
                        [8, 8, 1.5, 1.5, 7, 1.5, 1.5 if depth < 4 else 0, 0.7])[0]
    if kind == "note":
        return note(dice)
    if kind == "length":
        return f"N{dice.choice('111233345556789')}{note(dice)}"
    if kind == "tie":
        return f"N{dice.choice([1, 3, 5, 11])}_{dice.choice([1, 3, 4, 10])}{''.join(note(dice) for _ in range(5))}"
    if kind == "triplet":
        return f"N{dice.randint(10, 12)}{note(dice)}{note(dice)}{note(dice)}"
    if kind == "setting":
        letter = dice.choice("OOOVVWMTTXYZ")
        return f"{letter}{dice.randint(*SETTINGS[letter])}"
    if kind == "word":
        return dice.choice(["U", "U", "N", " ", "!remark!"])
    return f"({string(dice, depth + 1)})" if kind == "repeat" else dice.choice(MISTAKES)


def string(dice: random.Random, depth: int = 0) -> str:
    return "".join(phrase(dice, depth) for _ in range(dice.randint(1, 3 if depth else 7)))


def statement(seed: int) -> str:
    dice = random.Random(seed)
    return "PLAY " + ",".join(f'"{string(dice)}"' for _ in range(dice.choice([1, 1, 1, 2, 2, 3, 3, 3, 4, 8])))


def row(text: str) -> str:
    ending = zxref.run(f"10 {text}\n", frames=MAX_FRAMES, model=128)[0]
    digest = 0
    for _, register, value in ending["sound"]:
        digest = (digest * 4099 + register * 256 + value) % 2 ** 32
    report = REPORTS[ending["error"]] if ending["outcome"] == "report" else "-"
    return f"{text}\t{report}\t{ending['frames']}\t{len(ending['sound'])}\t{digest}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.count)
    Path(__file__).with_name("tunes.tsv").write_text("".join(row(statement(seed)) for seed in seeds))


if __name__ == "__main__":
    main()
