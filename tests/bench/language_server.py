#!/usr/bin/env python3
"""Measure how long `inkey lsp` takes from an edit to its diagnostics: on the tower, and on one and ten copies of it."""
import argparse
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import IO, Any

from debugger import cpu_seconds

TOWER = Path(__file__).resolve().parents[2] / "programs" / "tower.bas"
URI = "file:///tower.bas"
LINES_FOR_A_COPY = 900
MOST_MILLISECONDS = 50
MOST_GROWTH = 15


class Server:
    def __init__(self, inkey: Path) -> None:
        self.process = subprocess.Popen([inkey, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.requests: IO[bytes] = self.process.stdin
        self.answers: IO[bytes] = self.process.stdout
        self.exchange({"id": 1, "method": "initialize", "params": {"capabilities": {}}})

    def exchange(self, message: dict[str, Any]) -> Any:
        content = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.requests.write(b"Content-Length: %d\r\n\r\n%b" % (len(content), content))
        self.requests.flush()
        length = int(self.answers.readline().split()[1])
        self.answers.readline()
        return json.loads(self.answers.read(length))

    def errors_after(self, method: str, **params: Any) -> int:
        published = self.exchange({"method": f"textDocument/{method}", "params": params})
        return sum(1 for diagnostic in published["params"]["diagnostics"] if diagnostic["severity"] == 1)


def milliseconds_an_edit(inkey: Path, text: str, edits: int) -> tuple[list[float], float]:
    """Each edit puts a stray bracket into a line in the middle, or takes it out again.

    Gives the wait for each, and the server's mean CPU time, which holds on a busy computer too."""
    rows = text.splitlines()
    row = next(index for index in range(len(rows) // 2, len(rows)) if " LET " in rows[index])
    column = rows[row].index(" LET ") + len(" LET ")
    server = Server(inkey)
    assert server.errors_after("didOpen", textDocument={"uri": URI, "version": 0, "text": text}) == 0
    times = []
    cpu_before = cpu_seconds(server.process.pid)
    for version in range(1, edits + 1):
        breaks = version % 2
        span = {"start": {"line": row, "character": column}, "end": {"line": row, "character": column + 1 - breaks}}
        start = time.perf_counter()
        errors = server.errors_after("didChange", textDocument={"uri": URI, "version": version},
                                     contentChanges=[{"range": span, "text": "(" * breaks}])
        times.append((time.perf_counter() - start) * 1000)
        assert errors == breaks
    cpu = (cpu_seconds(server.process.pid) - cpu_before) * 1000 / edits
    server.process.communicate()
    return times, cpu


def copies(inkey: Path, count: int) -> str:
    return "".join(
        subprocess.run([str(inkey), "convert", str(TOWER), "-", "--renumber", f"{1 + copy * LINES_FOR_A_COPY},2"],
                       check=True, capture_output=True, text=True).stdout for copy in range(count))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--edits", type=int, default=100)
    args = parser.parse_args()
    medians = []
    for name, text in ("the tower", TOWER.read_text()), ("1 copy", copies(args.inkey, 1)), \
                      ("10 copies", copies(args.inkey, 10)):
        times, cpu = milliseconds_an_edit(args.inkey, text, args.edits)
        medians.append(statistics.median(times))
        print(f"{name:10} {len(text):7} bytes: median {medians[-1]:6.1f} ms, worst {max(times):6.1f} ms, "
              f"CPU {cpu:6.1f} ms")
    growth = medians[2] / medians[1]
    print(f"ten times the file takes {growth:.1f} times as long")
    return 0 if medians[0] <= MOST_MILLISECONDS and growth <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
