#!/usr/bin/env python3
"""Time `inkey test` on 1,000 small tests, passing and failing, and on a play-through of a game.

Each figure is the best of several runs of the whole command, from start to exit.
"""
import argparse
import resource
import subprocess
import tempfile
import time
from pathlib import Path

SMALL_TESTS = 1000


def small_program(n: int) -> str:
    return (f'10 BORDER {n % 8}: PRINT INK {n % 7};"Test {n}"\n'
            f'20 FOR i=1 TO 10: PRINT i,i*{n}/7: NEXT i\n'
            f'30 PLOT 0,0: DRAW {n % 256},{n % 80}\n')


def timed(command: list[str | Path], status: int = 0) -> tuple[float, float]:
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    assert subprocess.run(command, stdout=subprocess.DEVNULL).returncode == status
    wall, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(title: str, inkey: Path, path: Path, runs: int) -> None:
    subprocess.run([inkey, "test", "--update", path], stdout=subprocess.DEVNULL, check=True)
    walls, cpus = zip(*(timed([inkey, "test", path]) for _ in range(runs)))
    print(f"{title}: {1000 * min(walls):.1f} ms wall, {1000 * min(cpus):.1f} ms CPU")


def measure_failures(inkey: Path, folder: Path, runs: int) -> None:
    for n in range(SMALL_TESTS):
        (folder / f"{n}.bas").write_text(small_program(n + 1))
    walls, cpus = zip(*(timed([inkey, "test", folder], status=1) for _ in range(runs)))
    print(f"the same, all failing: {1000 * min(walls):.1f} ms wall, {1000 * min(cpus):.1f} ms CPU")


def quoted(text: object) -> str:
    return '"' + str(text).replace('"', '""') + '"'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--game", type=Path, help="a program to play through")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keys", help="the keys that play it")
    parser.add_argument("--expect", help="text on its last screen")
    options = parser.parse_args()
    if options.game and not (options.keys and options.expect):
        parser.error("--game needs --keys and --expect")
    with tempfile.TemporaryDirectory() as scratch:
        for n in range(SMALL_TESTS):
            Path(scratch, f"{n}.bas").write_text(small_program(n))
        measure(f"{SMALL_TESTS} small tests", options.inkey.resolve(), Path(scratch), options.runs)
        measure_failures(options.inkey.resolve(), Path(scratch), options.runs)
        if options.game:
            script = Path(scratch, "game.play")
            script.write_text(f"inkey script 1\nprogram {quoted(options.game.resolve())}\nseed {options.seed}\n"
                              f"press {quoted(options.keys)}\nexpect {quoted(options.expect)}\nsnapshot end\n")
            measure(f"{options.game.name}, {len(options.keys)} keys", options.inkey.resolve(), script, options.runs)


if __name__ == "__main__":
    main()
