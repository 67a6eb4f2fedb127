#!/usr/bin/env python3
"""Record the tables beside this script again from the ROM that $ZX_ROM names.

calculator.tsv gets seeded operands that favour edge cases; the other tables keep their operands.
"""
import argparse
import math
import random
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "reference"))
import zxref  # noqa: E402

TABLES = Path(__file__).with_name("tables")
BINARY = {"+": 0x0F, "-": 0x03, "*": 0x04, "/": 0x05, "^": 0x06,
          "<=": 0x09, ">=": 0x0A, "<>": 0x0B, ">": 0x0C, "<": 0x0D, "=": 0x0E}
UNARY = {"NEG": 0x1B, "SIN": 0x1F, "COS": 0x20, "TAN": 0x21, "ASN": 0x22, "ACS": 0x23, "ATN": 0x24, "LN": 0x25,
         "EXP": 0x26, "INT": 0x27, "SQR": 0x28, "SGN": 0x29, "ABS": 0x2A, "STR$": 0x2E}
OPCODES = BINARY | UNARY | {"VAL": 0x1D}
EDGES = [0.5, 0.8, 1, 2, 10, 65535, 65535.5, 65536, 99999999.5, 1e-5, 1e8, 2**27, 2**31, 2**32, math.pi / 2, math.pi,
         127 * math.log(2), 128 * math.log(2), 2**-128, 2**-127, 2**-64, 2**63.5, 2**126, 2**127 - 2**95]

Row = list[str]


def small(value: int) -> str:
    return ("00FF" if value < 0 else "0000") + (value % 65536).to_bytes(2, "little").hex().upper() + "00"


def floating(value: float) -> str:
    fraction, exponent = math.frexp(abs(value))
    return f"{exponent + 128:02X}{int(fraction * 2**32) - (0 if value < 0 else 2**31):08X}"


def encode(text: str) -> str:
    value = float(text)
    return small(int(value)) if value.is_integer() and abs(value) < 65536 else floating(value)


def decode(answer: str) -> str:
    if answer.startswith("report"):
        return answer
    data = bytes.fromhex(answer)
    if data[0] == 0:
        return repr(float(int.from_bytes(data[2:4], "little") - (65536 if data[1] else 0)))
    size = math.ldexp(int.from_bytes(data[1:], "big") | 2**31, data[0] - 160)
    return repr(-size if data[1] & 0x80 else size)


def neighbour(rng: random.Random, number: str) -> str:
    """A few places away, and of either sign."""
    if number.startswith("00"):
        return number
    rank = int(number[:2], 16) << 31 | int(number[2:], 16) % 2**31
    rank = min(max(rank + rng.randint(-2, 2), 2**31), 2**39 - 1)
    return f"{rank >> 31:02X}{rank % 2**31 + rng.choice([0, 2**31]):08X}"


def operand(rng: random.Random) -> str:
    kind = rng.random()
    if kind < 0.2:
        size = rng.choice([1, 10, 300, 65535])
        return small(rng.randint(-size, size))
    if kind < 0.45:
        return neighbour(rng, floating(rng.choice(EDGES)))
    exponent = rng.choice([rng.randint(1, 255), rng.randint(110, 162), rng.randint(125, 132), rng.randint(125, 132)])
    low = 2**rng.randint(0, 31) - 1
    mantissa = rng.getrandbits(32)
    return f"{exponent:02X}{rng.choice([mantissa, mantissa, mantissa & ~low, mantissa | low]):08X}"


def literal(rng: random.Random) -> str:
    def digits(most: int) -> str:
        return "".join(rng.choices("0012345678999", k=rng.randint(1, most)))
    mantissa = rng.choice([digits(12), digits(42), "." + digits(45), digits(6) + "." + digits(9), digits(3) + "."])
    return '"' + mantissa + rng.choice(["", f"e{rng.randint(-66, 40)}", f"E+{rng.randint(0, 9)}"]) + '"'


def operands(rng: random.Random, name: str) -> Row:
    if name == "VAL":
        return [literal(rng), ""]
    left = operand(rng)
    if name in UNARY:
        return [left, ""]
    return [left, neighbour(rng, left) if rng.random() < 0.3 else operand(rng)]


def ask(questions: list[Row]) -> list[str]:
    return list(zxref.calculate([" ".join([f"{OPCODES[name]:02X}", *rest]) for name, *rest in questions]))


def write(name: str, rows: list[Row]) -> None:
    (TABLES / name).write_text("".join("\t".join(row) + "\n" for row in rows))


def meets_minus_65536(row: Row) -> bool:
    """The ROM mishandles this value, and inkey does not."""
    return row[-1] == "00FF000000" or (row[0] == "INT" and row[1].startswith("918000"))


def record_calculator(count: int, seed: int) -> None:
    rng = random.Random(seed)
    questions = [[name, *operands(rng, name)] for name in OPCODES for _ in range(count)]
    rows = [[*question, answer] for question, answer in zip(questions, ask(questions))]
    rows = [row for row in rows if not meets_minus_65536(row)]
    write("calculator.tsv", [["operation", "left", "right", "result"], *rows])


def question_for(table: str, row: Row) -> Row:
    if table == "literals.tsv":
        return ["VAL", f'"{row[0]}"']
    if table == "printed.tsv":
        return ["STR$", encode(row[0])]
    return [row[0], *map(encode, row[1:-1])]


def record_again(table: str) -> None:
    header, *rows = (line.split("\t") for line in (TABLES / table).read_text().splitlines())
    for row, answer in zip(rows, ask([question_for(table, row) for row in rows])):
        row[-1] = answer if table == "printed.tsv" else decode(answer)
    write(table, [header, *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=150, help="rows for each operation in calculator.tsv")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    record_calculator(args.count, args.seed)
    for table in ("binary.tsv", "unary.tsv", "literals.tsv", "printed.tsv"):
        record_again(table)


if __name__ == "__main__":
    main()
