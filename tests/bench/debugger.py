#!/usr/bin/env python3
"""Measure the debugger in CPU time: a run with a breakpoint that is never met, and going back after a long run."""
import argparse
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import IO

from compare import HERE, Result, best_of, timed

# Three of the cheapest statements there are, so that any cost of the debugger's shows at its worst.
TIGHT_LOOP = "10 LET x=0: FOR i=1 TO 400: FOR j=1 TO 30000\n20 LET x=j+1\n30 IF x<0 THEN LET x=0\n40 NEXT j: NEXT i\n"
UNREACHED_LINE = "9998 STOP\n9999 REM\n"
# In each, x counts the statements.
ENDLESS = {
    "arithmetic": "10 LET x=0\n20 LET x=x+2: GO TO 20\n",
    "printing": '10 LET x=0\n20 LET x=x+3: PRINT AT 5,0;x: GO TO 20\n',
}
STEPS_BACK = 200
FAR_BACK = 10000


def cpu_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


class Session:
    def __init__(self, inkey: Path, program: Path) -> None:
        self.process = subprocess.Popen([inkey, "debug", program, "--headless"], text=True, bufsize=1,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.commands: IO[str] = self.process.stdin
        self.answers: IO[str] = self.process.stdout

    def obey(self, command: str) -> Result:
        """The answer ends with what `history` says afterwards."""
        before = cpu_seconds(self.process.pid)
        self.commands.write(f"{command}\nhistory\n")
        answer = ""
        for line in self.answers:
            answer += line
            if "the history holds" in line:
                break
        return Result(cpu_seconds(self.process.pid) - before, answer)

    def close(self) -> None:
        self.process.communicate()


def compare_runs(inkey: Path, program: Path, command: str, runs: int) -> None:
    def debugged() -> Result:
        session = Session(inkey, program)
        answer = session.obey(f"{command}\ncontinue").answer
        assert " is set" in answer and "Ended with" in answer, answer
        seconds = cpu_seconds(session.process.pid)
        session.close()
        return Result(seconds, answer)

    plain, slowed = best_of(runs, partial(timed, [inkey, "run", program, "--headless"]), debugged)
    print(f"| {program.stem} | `{command}` | {plain.seconds:.3f} | {slowed.seconds:.3f} "
          f"| {slowed.seconds / plain.seconds:.2f} |", flush=True)


def step_back(inkey: Path, program: Path) -> None:
    """Each step is from a different place, since its cost depends on how far behind the last snapshot is."""
    session = Session(inkey, program)
    session.obey("break 20 if x>1e7\ncontinue\ndelete")
    costs = []
    for _ in range(STEPS_BACK):
        session.obey("step 997")
        seconds, answer = session.obey("back")
        costs.append(seconds * 1000)
    session.close()
    statements = answer.splitlines()[-1].split()[0]
    print(f"| {program.stem} | {statements} | {statistics.median(costs):.2f} | {max(costs):.2f} |", flush=True)


def go_far_back(inkey: Path, program: Path) -> None:
    session = Session(inkey, program)
    session.obey("step 300000")
    costs = [session.obey(f"{motion} {FAR_BACK}").seconds for motion in ("back", "reverse-next")]
    session.obey("break 20")
    seconds, answer = session.obey(f"reverse-continue {FAR_BACK}")
    session.close()
    assert "Breakpoint 1 at 20:1" in answer, answer
    print(f"| {program.stem} | " + " | ".join(f"{cost:.3f}" for cost in [*costs, seconds]) + " |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="take the best of this many")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        def written(name: str, text: str) -> Path:
            path = Path(scratch, name + ".bas")
            path.write_text(text)
            return path

        print(f"| Loop | `back {FAR_BACK}` (s) | `reverse-next` (s) | `reverse-continue` (s) |\n|---|--:|--:|--:|")
        for name, text in ENDLESS.items():
            go_far_back(args.inkey, written(name, text))

        print("\n| Program | Set | Plain run (s) | In the debugger (s) | Ratio |\n|---|---|--:|--:|--:|")
        tight = written("tight loop", TIGHT_LOOP + UNREACHED_LINE)
        for command in "break 9999", "break 20 if x<0", "break 20 if PEEK 40000=1", "watch PEEK 40000":
            compare_runs(args.inkey, tight, command, args.runs)
        for program in sorted(HERE.glob("programs/*.bas")):
            extended = written(program.stem, program.read_text() + UNREACHED_LINE)
            compare_runs(args.inkey, extended, "break 9999", args.runs)

        print("\n| Loop | Statements run | Median step back (ms) | Slowest (ms) |\n|---|--:|--:|--:|")
        for name, text in ENDLESS.items():
            step_back(args.inkey, written(name, text))
    return 0


if __name__ == "__main__":
    sys.exit(main())
