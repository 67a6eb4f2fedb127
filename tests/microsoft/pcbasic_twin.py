#!/usr/bin/env python3
"""Runs PC-BASIC with the Spectrum's RND, unseeded, so that a listing meets the same chances there as in inkey."""
import importlib
from collections.abc import Iterable
from typing import Any

PERIOD = 65537


def next_random(randomiser: Any, arguments: Iterable[object]) -> Any:
    list(arguments)
    randomiser.spectrum_seed = 75 * (getattr(randomiser, "spectrum_seed", 0) + 1) % PERIOD - 1
    return randomiser._values.new_single().from_value(randomiser.spectrum_seed / (PERIOD - 1))


def main() -> None:
    importlib.import_module("pcbasic.basic.values.randomiser").Randomiser.rnd_ = next_random
    importlib.import_module("pcbasic.basic.implementation").Implementation.randomize_ = lambda _, seed: list(seed)
    importlib.import_module("pcbasic").main()


if __name__ == "__main__":
    main()
