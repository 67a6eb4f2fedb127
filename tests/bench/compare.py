#!/usr/bin/env python3
"""Run each benchmark on inkey, its twin on Lua 5.4 and the same listing on Matrix Brandy, and compare CPU time.

inkey writes to a pipe, as Lua does. It also runs headless, and with a remark added that has the address of a system
variable in it, which must cost nothing. All must print the same answer.
Programs in screen/ have no twins, and are timed on inkey alone.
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


def on_inkey(inkey: Path, program: Path, *options: str) -> Result:
    seconds, printed = timed([inkey, "run", program, *options])
    return Result(seconds, printed.splitlines()[0])


def with_remark(inkey: Path, program: Path) -> Result:
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch, "program.bas")
        listing.write_text(f"{program.read_text()}9999 REM 23563\n")
        return on_inkey(inkey, listing)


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

    print("| Program | inkey (s) | Lua (s) | Brandy (s) | inkey / Lua | With the remark | Headless | inkey / Brandy |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    ratios, wrong = [], []
    for program in sorted(HERE.glob("programs/*.bas")):
        lua, *inkey = best_of(args.runs, lambda: on_lua(program), lambda: on_inkey(args.inkey, program),
                              lambda: with_remark(args.inkey, program),
                              lambda: on_inkey(args.inkey, program, "--headless"))
        brandy = on_brandy(program)
        ratios.append([way.seconds / lua.seconds for way in inkey] + [inkey[0].seconds / brandy.seconds])
        print(f"| {program.stem} | {inkey[0].seconds:.3f} | {lua.seconds:.3f} | {brandy.seconds:.3f} | "
              + " | ".join(f"{ratio:.2f}" for ratio in ratios[-1]) + " |", flush=True)
        answers = [result.answer for result in (*inkey, lua, brandy)]
        if len(set(answers)) != 1:
            wrong.append(f"{program.stem}: inkey's three ways, Lua and Brandy say {answers}")
    print("| geometric mean | | | | "
          + " | ".join(f"{statistics.geometric_mean(column):.2f}" for column in zip(*ratios)) + " |")

    print("\n| Program | inkey (s) |\n|---|--:|")
    for program in sorted(HERE.glob("screen/*.bas")):
        [best] = best_of(args.runs, lambda: on_inkey(args.inkey, program, "--headless"))
        print(f"| {program.stem} | {best.seconds:.3f} |")
    print("\n".join(wrong), file=sys.stderr)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
