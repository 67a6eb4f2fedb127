#!/usr/bin/env python3
"""Time the same machine code, flat out, on inkey and on tests/reference (libz80ex). Needs $ZX_ROM.

Each figure is the least processor time of several runs, less that of a run of the same program that stops at once.
"""
import argparse
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "reference"))
import zxref  # noqa: E402

TICKS_PER_FRAME = 69_888

# Each goes round for ever, with interrupts on.
ROUTINES = {
    # LD HL,0; loop: LD B,8; bit: ADD HL,HL; RLA; JR NC,skip; ADD HL,DE; skip: DJNZ bit; INC DE; XOR L; JR loop
    "arithmetic": [33, 0, 0, 6, 8, 41, 23, 48, 1, 25, 16, 249, 19, 173, 24, 243],
    # loop: LD HL,40000; LD DE,16384; LD BC,6912; LDIR; JR loop
    "copy to the screen": [33, 64, 156, 17, 0, 64, 1, 0, 27, 237, 176, 24, 243],
    # loop: LD HL,22527; LD C,192; row: LD B,32; AND A; byte: RL (HL); DEC HL; DJNZ byte; DEC C; JR NZ,row; JR loop
    "scroll by pixels": [33, 255, 87, 14, 192, 6, 32, 167, 203, 22, 43, 16, 251, 13, 32, 245, 24, 238],
    # loop: LD IX,40000; LD B,0; next: CALL add; INC IX; DJNZ next; JR loop
    # add: PUSH BC; LD A,(IX+0); ADD A,(IX+1); LD (IX+2),A; POP BC; RET
    "calls and index registers": [221, 33, 64, 156, 6, 0, 205, 111, 234, 221, 35, 16, 249, 24, 241,
                                  197, 221, 126, 0, 221, 134, 1, 221, 119, 2, 193, 201],
}


def seconds(run: Callable[[int], object], frames: int, runs: int) -> float:
    def once(limit: int) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(limit)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return min(once(frames + 100) for _ in range(runs)) - min(once(100) for _ in range(runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inkey", type=Path)
    parser.add_argument("--frames", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    print("| Code | inkey | The reference | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "bench.bas")
        for name, code in ROUTINES.items():
            program.write_text(f"10 CLEAR 39999: FOR a=60000 TO {59999 + len(code)}: READ b: POKE a,b: NEXT a\n"
                               f"20 DATA {','.join(map(str, code))}\n30 RANDOMIZE USR 60000\n")
            ours = seconds(lambda limit: subprocess.run([args.inkey, program, "--headless", f"--max-frames={limit}"],
                                                        stdin=subprocess.DEVNULL, capture_output=True),
                           args.frames, args.runs)
            theirs = seconds(lambda limit: zxref.run(program.read_text(), frames=limit), args.frames, args.runs)
            megahertz = [args.frames * TICKS_PER_FRAME / taken / 1e6 for taken in (ours, theirs)]
            print(f"| {name} | {megahertz[0]:,.0f} MHz | {megahertz[1]:,.0f} MHz | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()
