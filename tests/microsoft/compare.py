#!/usr/bin/env python3
"""Gives each listing in a folder the same answers in inkey and in PC-BASIC, and compares what the two print."""
import argparse
import collections
import math
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

from survey import answers

# Debian's python3-pcbasic belongs to the system's Python.
PCBASIC = ["/usr/bin/python3", str(Path(__file__).resolve().with_name("pcbasic_twin.py")), "--interface=none", "--quit",
           "--lpt1=FILE:printer"]
ANSWERS = 40
CPU_SECONDS = 3
FRAMES = 100_000
LONGEST_OUTPUT = 200_000
# PC-BASIC ends each of its own messages with the byte 255.
MESSAGE = re.compile("(?m)^.*\xff")
NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[ED][-+]\d\d)?")


def run(command: list[str], keys: str) -> tuple[str, str, int]:
    """A listing may never end, or wait for ever, so each run is cut short."""
    limited = ["timeout", str(20 * CPU_SECONDS), "prlimit", f"--cpu={CPU_SECONDS}", *command]
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(limited, input=keys.encode(), capture_output=True, check=False, cwd=folder,
                              env={**os.environ, "PYTHONUNBUFFERED": "1"})
    return done.stdout[:LONGEST_OUTPUT].decode("latin-1"), done.stderr.decode(errors="replace"), done.returncode


def unseeded(listing: bytes) -> bytes:
    """A seed means different chances to the two, so neither is given one."""
    listing = re.sub(rb"(?i)(RANDOMIZE)[^:'\"\r\n]*", rb"\1", listing)
    return re.sub(rb"(?i)RND *\(-", rb"RND(", listing)


def wording(printed: str) -> str:
    """Without numbers, spacing, or characters that a Spectrum lacks, for which inkey prints a question mark."""
    return re.sub(r"[^!->@-~]", "", NUMBER.sub("", printed))


def numbers_agree(ours: str, theirs: str) -> bool:
    def values(printed: str) -> list[float]:
        return [float(number.replace("D", "E")) for number in NUMBER.findall(printed)][:-1]

    return all(math.isclose(a, b, rel_tol=1e-3, abs_tol=1e-3) for a, b in zip(values(ours), values(theirs)))


def verdict(ours: str, theirs: str, status: int, was_cut: bool) -> str:
    theirs, *after_message = MESSAGE.split(theirs)
    mine, other = wording(ours), wording(theirs)
    if status == 2:
        return "refused"
    if after_message and mine != other and mine.startswith(other):
        return "PC-BASIC stopped first"
    if mine == other or (was_cut and (mine.startswith(other) or other.startswith(mine))):
        return "same" if numbers_agree(ours, theirs) else "same but for numbers"
    return "stopped with a report" if status == 1 and other.startswith(mine) else "DIFFERENT"


def compare(inkey: Path, path: Path, results: Path) -> str:
    listing = results / path.name
    listing.write_bytes(unseeded(path.read_bytes()))
    typed = answers(path.read_text("latin-1"), random.Random(0), 200).split("\\n")[:ANSWERS]
    theirs, cut = listing.with_suffix(".pcbasic"), listing.with_suffix(".cut")
    if not theirs.exists():
        printed, _, status = run([*PCBASIC, str(listing)], "".join(answer + "\r\n" for answer in typed))
        theirs.write_text(printed, "latin-1")
        if status != 0:
            cut.touch()
    command = [str(inkey), "run", str(listing), "--plain", "--seed", "0", "--max-frames", str(FRAMES)]
    ours, messages, status = run(command, "".join(answer + "\n" for answer in typed))
    listing.with_suffix(".inkey").write_text(ours, "latin-1")
    listing.with_suffix(".messages").write_text(messages)
    return verdict(ours, theirs.read_text("latin-1"), status, cut.exists())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("results", type=Path, help="a folder for what each printed; PC-BASIC's part is used again")
    options = parser.parse_args()
    options.results.mkdir(exist_ok=True)
    counts: collections.Counter[str] = collections.Counter()
    for path in sorted(options.folder.glob("*.bas")):
        found = compare(options.inkey.resolve(), path, options.results.resolve())
        counts[found] += 1
        print(f"{path.name}: {found}", flush=True)
    print(", ".join(f"{count} {found}" for found, count in counts.most_common()))


if __name__ == "__main__":
    main()
