#!/usr/bin/env python3
"""Compare the screen that inkey leaves with the one that the ROM leaves, over folders of other people's programs.

    ZX_ROM=48.rom tests/corpus/compare.py build/inkey FOLDER...

Each folder stands for one source. docs/verification.md gives the method and the result.
"""
import argparse
import hashlib
import json
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "reference"))
import zxref  # noqa: E402

SEED = 1
KEYS = r"1\n2\n y\n5\npn\n3\nq0\n"
FONT = slice(15616, 16384)
# After a crash the reference can spin for ever.
CPU_SECONDS_EACH = 60
# A screen, or at most a character set, is data. Any other block of bytes may be machine code.
SCREEN_SIZE, FONT_SIZE = 6912, 768
CLOCK_TOLERANCE = 0.03

CALLS_MACHINE_CODE = re.compile(rb'\xc0(?![ (]*(?:"|\xc2|[A-Za-z]\$))')  # USR of anything but a string
HIDDEN_NUMBER = re.compile(rb"\x0e.{5}", re.S)
READS_FRAMES = re.compile(rb"\xbe[ (\xb0\"]*2367[234]")
FOREIGN_ESCAPE = re.compile(r"(?<!\\)\{[^}]+\}|\\\{(?!\d|0x)|\\#")


@dataclass
class Program:
    path: Path
    tape: bytes  # Empty if inkey cannot convert it.


@dataclass
class Run:
    outcome: str
    screen: bytes


def blocks(tape: bytes) -> Iterator[bytes]:
    while len(tape) >= 2:
        end = 2 + int.from_bytes(tape[:2], "little")
        yield tape[2:end]
        tape = tape[end:]


def files_on(tape: bytes) -> Iterator[tuple[int | None, bytes]]:
    """The kind and the data of each file; a block with no header has no kind. A program's variables are left off."""
    header = b""
    for block in blocks(tape):
        if len(block) == 19 and block[0] == 0:
            header = block
            continue
        kind = header[1] if header else None
        yield kind, block[1:1 + int.from_bytes(header[16:18], "little")] if kind == 0 else block[1:-1]
        header = b""


def statements_on(tape: bytes) -> bytes:
    """The lines of all its programs, with no line numbers or hidden numbers, whose bytes would look like tokens."""
    lines = []
    for memory in (data for kind, data in files_on(tape) if kind == 0):
        while len(memory) >= 4:
            end = 4 + int.from_bytes(memory[2:4], "little")
            lines.append(HIDDEN_NUMBER.sub(b"", memory[4:end]))
            memory = memory[end:]
    return b"".join(lines)


def may_use_machine_code(tape: bytes) -> bool:
    def is_opaque(kind: int | None, data: bytes) -> bool:
        return kind is None or (kind == 3 and len(data) != SCREEN_SIZE and len(data) > FONT_SIZE)

    return any(is_opaque(*file) for file in files_on(tape)) or bool(CALLS_MACHINE_CODE.search(statements_on(tape)))


class Comparison:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.left_out: Counter[str] = Counter()
        self.seen: set[bytes] = set()
        (scratch / "font").write_bytes(zxref.rom().read_bytes()[FONT])

    def inkey(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [str(argument) for argument in (self.options.inkey, *arguments)]
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)

    def read(self, path: Path) -> Program:
        if path.suffix.lower() == ".tap":
            return Program(path, path.read_bytes())
        tape = self.scratch / "converted.tap"
        converted = self.inkey("convert", path, tape, "--dialect", "sinclair").returncode == 0
        return Program(path, tape.read_bytes() if converted else b"")

    def reason_to_leave_out(self, program: Program) -> str | None:
        statements = statements_on(program.tape)
        if program.path.suffix.lower() == ".bas" and not program.tape:
            return "not 48K BASIC" if self.on_reference(program).outcome == "syntax" else None
        if not statements:
            return "no program on the tape"
        if may_use_machine_code(program.tape):
            return "machine code"
        # A text and a tape of one name are one program, even if they have drifted apart.
        identities = {statements.replace(b" ", b""), bytes(program.path.with_suffix(""))}
        if identities & self.seen:
            return "duplicate"
        self.seen |= identities
        return None

    def choose(self, folder: Path) -> list[Program]:
        """Looks only at the files. From a folder with too many, it takes them at even steps in the order of names."""
        chosen = []
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() not in (".bas", ".tap", ".tzx") or not path.is_file():
                continue
            program = self.read(path)
            if reason := self.reason_to_leave_out(program):
                self.left_out[reason] += 1
                if self.options.verbose:
                    print(f"left out ({reason})\t{path}")
            else:
                chosen.append(program)
        count = min(len(chosen), self.options.most)
        self.left_out["over a folder's share"] += len(chosen) - count
        return [chosen[index * len(chosen) // count] for index in range(count)]

    def cached_reference(self, program: str | bytes) -> Run:
        key = hashlib.sha1(repr((program, KEYS, SEED, self.options.frames)).encode()).hexdigest()
        entry = self.options.cache / key
        if not entry.exists():
            try:
                ending, screen = zxref.run(program, KEYS, self.options.frames, SEED)
                entry.write_bytes(f"{ending['outcome']}\n".encode() + screen)
            except subprocess.CalledProcessError:
                entry.write_bytes(b"failed\n")
        outcome, screen = entry.read_bytes().split(b"\n", 1)
        return Run(outcome.decode(), screen)

    def text_for_reference(self, program: Program) -> str | None:
        """The reference tokenises text for itself where it knows the convention, so that inkey's reading is tested."""
        if program.path.suffix.lower() != ".bas":
            return None
        text = program.path.read_bytes().decode("utf-8-sig", "replace")
        understood = not FOREIGN_ESCAPE.search(text) and self.cached_reference(text).outcome != "syntax"
        return text if understood else None

    def on_reference(self, program: Program) -> Run:
        source = self.text_for_reference(program) or program.tape
        return self.cached_reference(source) if source else Run("syntax", b"")

    def on_inkey(self, program: Program, frames: int) -> Run:
        screen = self.scratch / "screen.scr"
        screen.unlink(missing_ok=True)
        with tempfile.TemporaryDirectory() as tapes:
            done = self.inkey("run", program.path, "--headless", "--stats", "--seed", SEED, "--keys", KEYS,
                              "--max-frames", frames, "--font", self.scratch / "font", "--screenshot", screen,
                              "--tapes", tapes)
        if not screen.exists():
            return Run("failed", b"")
        return Run(json.loads(done.stderr.splitlines()[-1])["outcome"], screen.read_bytes())

    def verdict(self, program: Program, expected: Run) -> str:
        frames = self.options.frames
        if expected.screen and self.on_inkey(program, frames).screen == expected.screen:
            return "same"
        if expected.outcome == "limit":
            slack = int(frames * CLOCK_TOLERANCE)
            nearby = (frames + sign * step for step in range(1, slack + 1) for sign in (1, -1))
            if any(self.on_inkey(program, limit).screen == expected.screen for limit in nearby):
                return "same at a nearby frame"
        return "different"

    def compare(self, program: Program) -> tuple[str, str]:
        expected = self.on_reference(program)
        group = "ends or waits"
        if READS_FRAMES.search(statements_on(program.tape)):
            group = "reads FRAMES"
        elif expected.outcome == "limit":
            group = "still running"
        verdict = self.verdict(program, expected)
        as_it_is = program.path.suffix.lower() == ".tap" or self.text_for_reference(program)
        print(verdict, group, expected.outcome, "as it is" if as_it_is else "converted", program.path, sep="\t",
              flush=True)
        return group, verdict


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inkey", type=Path, help="the program to test")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--most", type=int, default=40, help="programs to take from one folder")
    parser.add_argument("--frames", type=int, default=3000, help="the limit of each run")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "inkey-corpus"),
                        help="where to keep the reference's results")
    parser.add_argument("--list", action="store_true", help="print the files chosen, and stop")
    parser.add_argument("--verbose", action="store_true", help="name the files left out")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    options.cache.mkdir(parents=True, exist_ok=True)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_EACH, CPU_SECONDS_EACH))
    with tempfile.TemporaryDirectory() as scratch:
        comparison = Comparison(options, Path(scratch))
        programs = [program for folder in options.folders for program in comparison.choose(folder)]
        if options.list:
            print(*(program.path for program in programs), sep="\n")
            return
        results = Counter(map(comparison.compare, programs))
    print(f"\n{len(programs)} programs")
    for (group, verdict), count in sorted(results.items()):
        print(f"{count:5} {group}: {verdict}")
    for reason, count in sorted(comparison.left_out.items()):
        print(f"{count:5} left out: {reason}")


if __name__ == "__main__":
    main()
