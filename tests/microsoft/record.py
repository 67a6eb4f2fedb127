#!/usr/bin/env python3
"""Records what PC-BASIC prints for each of programs/*.bas, with the keys in NAME.keys, as NAME.txt."""
import subprocess
import tempfile
from pathlib import Path

# Debian's python3-pcbasic belongs to the system's Python.
PCBASIC = ["/usr/bin/python3", "-m", "pcbasic", "--interface=none", "--quit"]


def printed_by(program: Path) -> str:
    keys = program.with_suffix(".keys")
    typed = keys.read_bytes().replace(b"\n", b"\r\n") if keys.exists() else b""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([*PCBASIC, str(program)], input=typed, capture_output=True, timeout=60, check=False,
                              cwd=folder)
    # An error message ends with the byte 255.
    return done.stdout.replace(b"\xff", b"").replace(b"\r\n", b"\n").decode()


def main() -> None:
    for program in sorted((Path(__file__).resolve().parent / "programs").glob("*.bas")):
        program.with_suffix(".txt").write_text(printed_by(program))


if __name__ == "__main__":
    main()
