#!/usr/bin/env python3
"""compile_alone.py FLAG... < SOURCES: compile each by itself, since a batch lends a file the others' includes.

Most of the time would go on headers. So files that include the same slow ones share a precompiled header,
which holds only what every one of them includes anyway.
"""
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

SLOW_HEADERS = {"algorithm", "filesystem", "fmt/format.h", "functional", "memory", "nlohmann/json.hpp", "CLI/CLI.hpp",
                "interpreter/runtime/machine.hpp"}
SMALLEST_GROUP = 4
COMPILER = ["clang++", "-Werror", "-Wshadow", *sys.argv[1:]]


@cache
def headers_of(path: str) -> frozenset[str]:
    """All that it includes, directly or through the project's own headers."""
    names = re.findall(r'^#include [<"](.*\.h|.*\.hpp|\w+)[>"]', Path(path).read_text(), re.MULTILINE)
    return frozenset(names).union(*(headers_of(name) for name in names if Path(name).is_file()))


def precompile(sources: list[str], header: Path) -> list[str]:
    """Gives the options that use it."""
    if len(sources) < SMALLEST_GROUP:
        return []
    shared = frozenset.intersection(*map(headers_of, sources))
    header.write_text("".join(f"#include <{name}>\n" for name in sorted(shared)))
    subprocess.run([*COMPILER, "-fpch-instantiate-templates", str(header), "-o", f"{header}.pch"], check=True)
    return ["-include-pch", f"{header}.pch"]


def main() -> int:
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for source in sys.stdin.read().splitlines():
        groups[headers_of(source) & SLOW_HEADERS].append(source)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = [Path(scratch, f"{number}.hpp") for number in range(len(groups))]
        commands = [[*COMPILER, "-fsyntax-only", *options, source]
                    for options, sources in zip(pool.map(precompile, groups.values(), headers), groups.values())
                    for source in sources]
        return int(any(list(pool.map(subprocess.call, commands))))


if __name__ == "__main__":
    sys.exit(main())
