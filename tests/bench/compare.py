#!/usr/bin/env python3
"""Run each benchmark on inkey, its twin on Lua 5.4 and the same listing on Matrix Brandy, and compare CPU time.

The three must print the same answer. Programs in screen/ have no twins, and are timed on inkey alone.
"""
import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple

HERE = Path(__file__).resolve().parent


class Result(NamedTuple):
    seconds: float
    answer: str


def timed(command: list[str | Path]) -> Result:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True,
                          env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"})
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Result(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout)


def on_inkey(inkey: Path, program: Path) -> Result:
    seconds, screen = timed([inkey, "run", program, "--headless"])
    return Result(seconds, screen.splitlines()[0])


def on_lua(program: Path) -> Result:
    seconds, printed = timed(["lua5.4", program.with_suffix(".lua")])
    return Result(seconds, printed.strip())


def on_brandy(program: Path) -> Result:
    """Brandy prints only to its window, so a first line makes it copy what it prints to a file."""
    with tempfile.TemporaryDirectory() as scratch:
        listing, spool = Path(scratch, "program.bas"), Path(scratch, "spool")
        listing.write_text(f"1 *SPOOL {spool}\n{program.read_text()}9999 *SPOOL\n")
        return Result(timed(["brandy", "-quit", listing]).seconds, spool.read_text().strip())


def best_of(runs: int, *contenders: Callable[[], Result]) -> list[Result]:
    """Taking turns spreads any other load on the machine evenly."""
    rounds = [[contender() for contender in contenders] for _ in range(runs)]
    return [min(results) for results in zip(*rounds)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="take the best of this many (Brandy runs once)")
    args = parser.parse_args()

    print("| Program | inkey (s) | Lua (s) | Brandy (s) | inkey / Lua | inkey / Brandy |\n|---|--:|--:|--:|--:|--:|")
    to_lua, to_brandy, wrong = [], [], []
    for program in sorted(HERE.glob("programs/*.bas")):
        inkey, lua = best_of(args.runs, lambda: on_inkey(args.inkey, program), lambda: on_lua(program))
        brandy = on_brandy(program)
        to_lua.append(inkey.seconds / lua.seconds)
        to_brandy.append(inkey.seconds / brandy.seconds)
        print(f"| {program.stem} | {inkey.seconds:.3f} | {lua.seconds:.3f} | {brandy.seconds:.3f} "
              f"| {to_lua[-1]:.2f} | {to_brandy[-1]:.2f} |", flush=True)
        if not inkey.answer == lua.answer == brandy.answer:
            wrong.append(f"{program.stem}: inkey says {inkey.answer}, Lua {lua.answer} and Brandy {brandy.answer}")
    print(f"| geometric mean | | | | {statistics.geometric_mean(to_lua):.2f} "
          f"| {statistics.geometric_mean(to_brandy):.2f} |")

    print("\n| Program | inkey (s) |\n|---|--:|")
    for program in sorted(HERE.glob("screen/*.bas")):
        print(f"| {program.stem} | {best_of(args.runs, lambda: on_inkey(args.inkey, program))[0].seconds:.3f} |")
    print("\n".join(wrong), file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
