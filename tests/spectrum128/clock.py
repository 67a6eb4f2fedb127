#!/usr/bin/env python3
"""Print inkey's time in 128 BASIC beside the ROM's, in frames, and fail if any program is more than 10% out.

The programs are those of work.py, to which the costs are fitted, and the 48K's calibration programs, to which they
are not. Their times on a 128K are in clock.json. After --fit, build again; a second round mends what is left.
"""
import argparse
import json
import re
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
TESTS = Path(__file__).resolve().parent.parent
sys.path += [str(TESTS / "reference"), str(TESTS / "conformance")]
import calibration  # noqa: E402
import work  # noqa: E402
import zxref  # noqa: E402
from headless import MAX_FRAMES, launch  # noqa: E402

RECORDED = Path(__file__).with_name("clock.json")
COSTS = TESTS.parent / "interpreter/runtime/spectrum128/costs.hpp"
TICKS_PER_FRAME = 69888
TOLERANCE = 0.1

Row = tuple[dict[str, float], float]  # What a tick more of each cost adds to a program's error, and that error.


def unfitted() -> Iterator[tuple[str, str]]:
    """A 128K waits for a printer that is not there, and zmakebas spoils parameters and keywords in strings."""
    for name, program in calibration.programs():
        if not re.search(r'LPRINT|LLIST|COPY|FN \w\$?\(\w|VAL "INT|VAL\$', program) and name != "starting":
            yield f"48K: {name}", program


def record() -> None:
    known = json.loads(RECORDED.read_text())
    programs = [(name, program) for name, program, _ in work.programs()] + list(unfitted())
    times = {name: known.get(name) or zxref.run(program, frames=MAX_FRAMES, seed=0, model=128)[0]["frames"]
             for name, program in programs}
    RECORDED.write_text(json.dumps(times, indent=0) + "\n")


def cost_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"(\b{name} = |Command::{name}, )([\d']+)")


def fit(rows: list[Row]) -> None:
    """Least squares of the relative errors, one cost at a time and with none below zero. Rewrites costs.hpp."""
    text = COSTS.read_text()
    names = {name for slopes, _ in rows for name in slopes}
    costs = {name: float(cost_pattern(name).findall(text)[0][1].replace("'", "")) for name in sorted(names)}
    errors = [error for _, error in rows]
    for _ in range(5000):
        for name in costs:
            column = [(index, slopes[name]) for index, (slopes, _) in enumerate(rows) if name in slopes]
            best = -sum(slope * errors[index] for index, slope in column) / sum(slope ** 2 for _, slope in column)
            change = max(best, -costs[name])
            costs[name] += change
            for index, slope in column:
                errors[index] += slope * change
    for name, cost in costs.items():
        rounded = round(float(f"{cost:.3g}"))
        figure = f"{rounded:,}".replace(",", "'") if rounded >= 10_000 else str(rounded)
        text = cost_pattern(name).sub(rf"\g<1>{figure}", text)
    COSTS.write_text(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--record", action="store_true", help="add the times that clock.json lacks (needs $ZX_ROM_128)")
    parser.add_argument("--fit", action="store_true", help="correct costs.hpp, from which INKEY must have been built")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth unfitted program")
    args = parser.parse_args()
    if args.record:
        record()
    times: dict[str, float] = json.loads(RECORDED.read_text())

    def error_of(name: str, program: str) -> float:
        frames = launch(str(args.inkey.resolve()), program, model="128").frames()
        print(f"{times[name]:8.1f}  {frames:8.1f}  {frames / times[name] - 1:+7.1%}  {name}")
        return frames / times[name] - 1

    print("    128K     inkey    error")
    rows = [({cost: count / TICKS_PER_FRAME / times[name] for cost, count in counts.items()}, error_of(name, program))
            for name, program, counts in work.programs()]
    if args.fit:
        fit(rows)
        return 0
    groups = {"fitted": [abs(error) for _, error in rows],
              "not fitted": [abs(error_of(*each)) for each in list(unfitted())[::args.every]]}
    for title, errors in groups.items():
        print(f"{len(errors)} programs, {title}: median {statistics.median(errors):.1%}, worst {max(errors):.1%}")
    return 0 if max(max(errors) for errors in groups.values()) <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
