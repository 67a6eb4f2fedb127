#!/usr/bin/env python3
"""Plays every listing in a folder with random answers, and prints the error reports that each one meets."""
import argparse
import random
import re
import subprocess
from pathlib import Path

ANSWERS = 400
FRAMES = 1_000_000


def answers(listing: str, chance: random.Random, largest: int) -> str:
    """Small numbers, alone or in lists, and the words that the listing compares its input with."""
    words: list[str] = re.findall(r'[=>]\s*"([A-Z ]{1,12})"', listing) + ["YES", "NO"]
    lists = re.findall(r'INPUT *(?:"[^"]*")?([^:\n]*)', listing)
    longest = max((len(names.split(",")) for names in lists), default=1)

    def number() -> str:
        return str(chance.randint(1, min(chance.choice([2, 3, 5, 9, 9, 50, 200]), largest)))

    def answer() -> str:
        if chance.random() < 0.3:
            return chance.choice(words)
        return ",".join(number() for _ in range(chance.choice([1, chance.randint(1, longest)])))

    return "".join(answer() + "\\n" for _ in range(ANSWERS))


def errors(inkey: str, path: Path, seeds: int, largest: int) -> list[str]:
    found = []
    for seed in range(seeds):
        keys = answers(path.read_text(errors="replace"), random.Random(seed), largest)
        command = [inkey, "run", str(path), "--headless", "--seed", str(seed), "--max-frames", str(FRAMES)]
        done = subprocess.run([*command, "--keys", keys], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            found.append("\n".join(done.stderr.splitlines()[-3:-1]) or f"{path}: exit status {done.returncode}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--largest", type=int, default=200, help="the largest number to answer with")
    options = parser.parse_args()
    paths = sorted(options.folder.glob("*.bas"))
    clean = 0
    for path in paths:
        found = errors(options.inkey, path, options.seeds, options.largest)
        clean += not found
        if found:
            print(f"{len(found)} of {options.seeds}: {found[0]}")
    print(f"{clean} of {len(paths)} listings met no error")


if __name__ == "__main__":
    main()
