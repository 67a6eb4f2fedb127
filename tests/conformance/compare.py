#!/usr/bin/env python3
"""Run random programs on inkey and on the ROM that $ZX_ROM names, and show each that ends differently."""
import argparse
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "reference"))
import generator  # noqa: E402
import screens  # noqa: E402
import zxref  # noqa: E402
from headless import launch  # noqa: E402

REFUSED = 2
MAX_FRAMES = 3000


def describe(screen: bytes) -> set[str]:
    return set(screens.describe((screen, zxref.font_of_rom())).splitlines()) if screen else {"rejected"}


def difference(inkey: str, program: str, keys: str = "") -> str:
    """With the ROM's font, inkey must leave the same bytes on the screen."""
    ending, wanted = zxref.run(program, keys, MAX_FRAMES, seed=0)
    if ending["outcome"] == "limit":
        return ""
    done = launch(inkey, program, keys.replace("\n", "\\n"), font=zxref.font_of_rom())
    got = b"" if done.status == REFUSED else done.screen
    if got == wanted and done.status >= 0:
        return ""
    real, ours = describe(wanted), describe(got)
    return "\n".join([f"ROM   {line}" for line in sorted(real - ours)[:4]]
                     + [f"inkey {line}" for line in sorted(ours - real)[:4]] + [f"status {done.status}"])


def shortened(inkey: str, program: str, keys: str) -> str:
    """Drops each statement that the difference does not need."""
    lines = [[number, *text.split(": ")] for number, text in (line.split(" ", 1) for line in program.splitlines())]

    def text() -> str:
        return "".join(f"{line[0]} {': '.join(line[1:])}\n" for line in lines if line[1:])
    for line in reversed(lines):
        for start, count in [(1, len(line))] + [(at, 1) for at in range(len(line) - 1, 0, -1)]:
            before = line[:]
            del line[start:start + count]
            if line != before and not difference(inkey, text(), keys):
                line[:] = before
    return text()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--mutants", action="store_true", help="compare which damaged lines are accepted")
    args = parser.parse_args()
    inkey, differing = str(args.inkey.resolve()), 0
    for seed in range(args.first, args.first + args.count):
        program, keys = (generator.mutated_line(seed), "") if args.mutants else generator.program(seed)
        if difference(inkey, program, keys):
            differing += 1
            program = shortened(inkey, program, keys)
            print(f"=== seed {seed}, keys {keys!r}\n{program}{difference(inkey, program, keys)}", flush=True)
    print(f"{args.count - differing} the same, {differing} different")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
