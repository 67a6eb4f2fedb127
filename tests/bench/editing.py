#!/usr/bin/env python3
"""Time changes to a program: lines piped to the prompt, and POKEs into the program's own text.

Each figure is the best of several runs of the whole command, from start to exit.
"""
import argparse
import subprocess
import timeit
from pathlib import Path

POKES = 2000


def body(count: int, first: int) -> list[str]:
    statements = ("LET a=a+b", "IF a<b THEN STOP", "LET b=a-b: LET a=b", "GO TO {next}")
    return [f"{first + n} " + statements[n % len(statements)].format(next=first + n + 1) for n in range(count)]


def typed_lines(count: int) -> list[str]:
    """They are entered last line first, so that each one moves all the others."""
    return [*reversed(body(count, 2)), "1 LET a=0: LET b=0", 'PRINT "done"']


def poking_program(count: int) -> list[str]:
    """23764 is the letter in line 1's string."""
    return ['1 LET a$="a": LET a=0: LET b=0: GO TO 9000', *body(count - 2, 2),
            f'9000 FOR i=1 TO {POKES}: POKE 23764,65+i-26*INT (i/26): NEXT i: PRINT "done"']


def measure(title: str, command: list[str | Path], lines: list[str], runs: int) -> None:
    def run() -> None:
        result = subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True, check=True)
        if result.stdout != "done\n":
            raise SystemExit(f"{title}: printed {result.stdout!r}")

    print(f"{title}: {min(timeit.repeat(run, number=1, repeat=runs)):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    inkey = options.inkey.resolve()
    for count in (200, 2000):
        measure(f"{count} lines piped to the prompt", [inkey], typed_lines(count), options.runs)
    for count in (100, 1000):
        measure(f"{POKES} POKEs into {count} lines", [inkey, "run", "--plain", "-"], poking_program(count),
                options.runs)


if __name__ == "__main__":
    main()
