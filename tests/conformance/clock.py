#!/usr/bin/env python3
"""Print inkey's time beside a Spectrum's, in frames, and fail if any program is more than 10% out.

With no FILE, the programs are those of calibration.py, whose times on a Spectrum are in clock.json.
A FILE, --random and --record need the ROM that $ZX_ROM names.
"""
import argparse
import json
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "reference"))
import calibration  # noqa: E402
import generator  # noqa: E402
import zxref  # noqa: E402
from headless import MAX_FRAMES, launch  # noqa: E402

RECORDED = Path(__file__).with_name("clock.json")
TOLERANCE = 0.1

Trial = tuple[str, str, str, float]  # A name, the program, its keys and its frames on a Spectrum.


def measured(name: str, program: str, keys: str = "") -> Trial:
    return name, program, keys, zxref.run(program, keys, MAX_FRAMES, seed=0)[0].get("frames", 0)


def trials(args: argparse.Namespace) -> Iterator[Trial]:
    if args.files or args.random:
        yield from (measured(path.name, path.read_text(), args.keys) for path in args.files)
        yield from (measured(f"seed {seed}", *generator.program(seed)) for seed in range(args.random))
        return
    if args.record:
        times = {name: measured(name, program)[-1] for name, program in calibration.programs()}
        RECORDED.write_text(json.dumps(times, indent=0) + "\n")
    times = json.loads(RECORDED.read_text())
    yield from ((name, program, "", times[name]) for name, program in calibration.programs())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--keys", default="", help="keys to press in each FILE")
    parser.add_argument("--random", type=int, default=0, metavar="N", help="time N programs from generator.py")
    parser.add_argument("--record", action="store_true", help="write clock.json afresh")
    args = parser.parse_args()
    errors = []
    print("Spectrum     inkey    error")
    for name, program, keys, real in trials(args):
        if not real:
            print(f"the ROM rejects {name}")
            continue
        frames = launch(str(args.inkey.resolve()), program, keys.replace("\n", "\\n")).frames()
        errors.append(abs(frames / real - 1))
        print(f"{real:8.1f}  {frames:8.1f}  {frames / real - 1:+7.1%}  {name}")
    print(f"{len(errors)} programs: median {statistics.median(errors):.1%}, worst {max(errors):.1%}, "
          f"{sum(error <= 0.03 for error in errors)} within 3%")
    return 0 if max(errors) <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
