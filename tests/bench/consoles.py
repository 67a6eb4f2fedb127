#!/usr/bin/env python3
"""Time each benchmark in a terminal and in a window, at the default speed, against the same run headless.

The terminal is a pseudo-terminal and the display is Xvfb's. Times are by the wall clock, so that any waiting counts,
less that of a run of one frame, which is the time to start and to exit.
"""
import argparse
import contextlib
import fcntl
import json
import os
import pty
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
WAYS = ("headless", "terminal", "window")


@contextlib.contextmanager
def own_display() -> Iterator[str]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def timed(command: list[str | Path], display: str) -> tuple[float, str]:
    """Gives the seconds, and standard error."""
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 30, 80, 0, 0))
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=subprocess.PIPE, text=True,
                          start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
                          env=os.environ | {"DISPLAY": display, "TERM": "xterm-256color"}) as process:
        os.close(terminal)
        # Linux tells that the other end has closed by an error.
        with contextlib.suppress(OSError):
            while os.read(screen, 65536):
                pass
        errors = process.communicate()[1]
    os.close(screen)
    return time.perf_counter() - began, errors


def seconds_of_each_way(inkey: Path, program: Path, frames: int, runs: int, display: str) -> list[float]:
    """A console stays open after a report, so each run is given a limit in its last frame."""
    rounds = [[timed([inkey, "run", program, f"--{way}", "--stats", "--max-frames", str(frames)], display)
               for way in WAYS] for _ in range(runs)]
    if len({errors for results in rounds for _, errors in results}) != 1:
        raise SystemExit(f"{program.name} did not run the same in every way: {rounds}")
    return [min(results)[0] for results in zip(*rounds)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="take the best of this many")
    args = parser.parse_args()
    programs = sorted(HERE.glob("programs/*.bas"))

    print("| Program | Headless (s) | Terminal (s) | Window (s) | Terminal / headless | Window / headless |")
    print("|---|--:|--:|--:|--:|--:|")
    with own_display() as display:
        starts = seconds_of_each_way(args.inkey, programs[0], 1, args.runs, display)
        for program in programs:
            frames = int(json.loads(timed([args.inkey, "run", program, "--headless", "--stats"], "")[1])["frames"])
            totals = seconds_of_each_way(args.inkey, program, frames - 1, args.runs, display)
            headless, terminal, window = (total - start for total, start in zip(totals, starts))
            print(f"| {program.stem} | {headless:.3f} | {terminal:.3f} | {window:.3f} "
                  f"| {terminal / headless:.2f} | {window / headless:.2f} |", flush=True)
    print("| starting and exiting | " + " | ".join(f"{start:.3f}" for start in starts) + " | | |")


if __name__ == "__main__":
    main()
