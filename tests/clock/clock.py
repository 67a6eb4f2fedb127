#!/usr/bin/env python3
"""Print inkey's time beside a Spectrum's, in frames, and fail if the worst error or the median is too great.

With no FILE, the programs are those that the model's costs are fitted to, whose times on a Spectrum are in 48.json
and 128.json. The 128K also runs the 48K's. A FILE, --random and --record need $ZX_ROM, or $ZX_ROM_128.
"""
import argparse
import json
import statistics
import sys
from collections.abc import Iterable
from pathlib import Path

sys.dont_write_bytecode = True
HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parent / "reference"), str(HERE.parent / "conformance")]
import fit  # noqa: E402
import generator  # noqa: E402
import programs48  # noqa: E402
import programs128  # noqa: E402
import zxref  # noqa: E402
from headless import MAX_FRAMES, launch  # noqa: E402

WORST = 0.1
MEDIAN = 0.015
DRIFT = 0.03  # The median has to notice if every cost is out by this much.


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--model", type=int, choices=(48, 128), default=48)
    parser.add_argument("--keys", default="", help="keys to press in each FILE")
    parser.add_argument("--random", type=int, default=0, metavar="N", help="time N programs from generator.py")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="on a 128K, every Nth of the 48K's programs")
    parser.add_argument("--record", action="store_true", help="add the times that the model's .json lacks")
    parser.add_argument("--fit", nargs="*", metavar="COST", help="print the best values of these costs, or of all; "
                        "INKEY is built again for each, so it must be in its build folder")
    args = parser.parse_args()

    def on_spectrum(program: str, keys: str = "") -> float:
        return float(zxref.run(program, keys, MAX_FRAMES, seed=0, model=args.model)[0].get("frames", 0))

    def on_inkey(program: str, keys: str = "") -> float:
        return launch(str(args.inkey.resolve()), program, keys.replace("\n", "\\n"), model=str(args.model)).frames()

    if args.files or args.random:
        trials = [(path.name, path.read_text(), args.keys) for path in args.files]
        trials += [(f"seed {seed}", *generator.program(seed)) for seed in range(args.random)]
        ratios = compare((name, real, on_inkey(*trial)) for name, *trial in trials if (real := on_spectrum(*trial)))
        return 0 if max(abs(ratio - 1) for ratio in ratios) <= WORST else 1

    fitted = list(programs48.programs() if args.model == 48 else programs128.programs())
    others = [] if args.model == 48 else list(programs128.those_of_48k())
    recorded = HERE / f"{args.model}.json"
    times: dict[str, float] = json.loads(recorded.read_text())
    if args.record:
        times = {name: times.get(name) or on_spectrum(program) for name, program in fitted + others}
        recorded.write_text(json.dumps(times, indent=0) + "\n")
    if args.fit is not None:
        fit.print_best(args.model, args.fit, args.inkey.resolve().parent,
                       lambda: [on_inkey(program) / times[name] - 1 for name, program in fitted])
        return 0
    groups = [compare((name, times[name], on_inkey(program)) for name, program in group)
              for group in (fitted, others[::args.every]) if group]
    assert not any(is_close(ratios, 1 + drift) for ratios in groups if is_close(ratios) for drift in (-DRIFT, DRIFT))
    return 0 if all(map(is_close, groups)) else 1


def compare(timings: Iterable[tuple[str, float, float]]) -> list[float]:
    """Takes each program's name and its frames on a Spectrum and in inkey. Gives inkey's over the Spectrum's."""
    print("Spectrum     inkey    error")
    ratios = []
    for name, real, frames in timings:
        ratios.append(frames / real)
        print(f"{real:8.1f}  {frames:8.1f}  {frames / real - 1:+7.1%}  {name}")
    errors = [abs(ratio - 1) for ratio in ratios]
    print(f"{len(errors)} programs: median {statistics.median(errors):.1%}, worst {max(errors):.1%}")
    return ratios


def is_close(ratios: list[float], scale: float = 1) -> bool:
    errors = [abs(ratio * scale - 1) for ratio in ratios]
    return max(errors) <= WORST and statistics.median(errors) <= MEDIAN


if __name__ == "__main__":
    sys.exit(main())
