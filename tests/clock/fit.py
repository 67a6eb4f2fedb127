"""Fits the clock's costs. A program's time is linear in them, so raising one and building again shows who pays it."""
import re
import subprocess
from collections.abc import Callable
from pathlib import Path

RUNTIME = Path(__file__).resolve().parents[2] / "interpreter/runtime"
COST = re.compile(r"(?:Ticks |Command::)(\w+)(?: =|,) ([\d']+)")
SWEEPS = 2000


def header_of(model: int) -> Path:
    namespace = "runtime::cost {" if model == 48 else "runtime::cost128 {"
    return next(path for path in RUNTIME.rglob("*.hpp") if namespace in path.read_text())


def least_squares(costs: dict[str, float], slopes: dict[str, list[float]], errors: list[float]) -> None:
    """Moves one cost at a time to where the squares of the errors are least, but never below zero."""
    columns = {name: [(at, slope) for at, slope in enumerate(column) if slope] for name, column in slopes.items()}
    for _ in range(SWEEPS):
        for name, column in columns.items():
            size = sum(slope ** 2 for _, slope in column)
            change = max(-sum(slope * errors[at] for at, slope in column) / size, -costs[name]) if size else 0
            costs[name] += change
            for at, slope in column:
                errors[at] += slope * change


def print_best(model: int, names: list[str], build: Path, measure: Callable[[], list[float]]) -> None:
    """`measure` gives each program's relative error. The header is left as it was."""
    header = header_of(model)
    text = header.read_text()
    found = {match[1]: match for match in COST.finditer(text)}
    if unknown := set(names) - set(found):
        raise SystemExit(f"{header} has no cost named {', '.join(sorted(unknown))}")
    now = {name: int(found[name][2].replace("'", "")) for name in names or found}

    def errors_with(costs: str) -> list[float]:
        header.write_text(costs)
        subprocess.run(["cmake", "--build", build, "--target", "inkey", "-j"], check=True, stdout=subprocess.DEVNULL)
        return measure()

    raised = {}
    step = 2000  # Enough to show in the hundredths of a frame that --stats gives.
    try:
        for name, cost in now.items():
            start, end = found[name].span(2)
            raised[name] = errors_with(f"{text[:start]}{cost + step}{text[end:]}")
    finally:
        errors = errors_with(text)
    best = {name: float(cost) for name, cost in now.items()}
    slopes = {name: [(high - low) / step for high, low in zip(column, errors)] for name, column in raised.items()}
    least_squares(best, slopes, errors)
    print("     now      best")
    for name, cost in now.items():
        print(f"{cost:8}  {best[name]:8.0f}  {name}{'' if any(slopes[name]) else ', which no program pays'}")
