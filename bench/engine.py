"""How soon the command starts, and whether a running engine grows."""

import os
import random
import statistics
import subprocess
import time
import warnings
from pathlib import Path

from bench.harness import CHARTLORE, Json, Setting, print_table, python_package

CALLS = int(os.environ.get("BENCH_CALLS", 1_000_000))


def start_up(commands: list[Path]) -> list[float]:
    def seconds(command: Path) -> float:
        start = time.perf_counter()
        subprocess.run([command, "--version"], stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    turns = [[seconds(command) for command in commands] for _ in range(200)]
    return [statistics.median(side) for side in zip(*turns, strict=True)]


def own_megabytes() -> float:
    """Without the pages of libraries, which the kernel may take back at any time."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["RssAnon"].split()[0]) / 1024


def call_with_new_data(number: int, draw: random.Random) -> None:
    """No two calls share a column. Of a hundred, one recommends, one lints and four explain."""
    kind, amount = f"kind {number}", f"amount {number}"
    rows = [{kind: f"{'pqr'[r % 3]}{number}", amount: draw.uniform(1, 1000)} for r in range(6)]
    encoding = {"x": {"field": kind}, "y": {"field": amount, "type": "quantitative"}}
    spec: Json = {"data": {"values": rows}, "mark": "point", "encoding": encoding}
    engine = python_package()
    match number % 100:
        case 0:
            engine.recommend(rows, [kind, amount])
        case 1:
            engine.lint(spec)
        case 2 | 3 | 4 | 5:
            engine.explain(spec, no_draw=True)
        case _:
            engine.rank(spec, no_draw=True)


def report(setting: Setting) -> None:
    ours, *before = start_up([CHARTLORE, *filter(None, [setting.before])])
    ratio = [f"{1000 * seconds:.1f}, of which that is {ours / seconds:.2f}×" for seconds in before]
    print_table("`--version`, in milliseconds", ["This build", "The other"], [[f"{1000 * ours:.1f}", *ratio]])

    warnings.simplefilter("ignore")
    draw, rows, start = random.Random(0), [], time.perf_counter()
    for number in range(1, CALLS + 1):
        call_with_new_data(number, draw)
        if number in (CALLS // 100, CALLS // 10, CALLS // 2, CALLS):
            rows.append([f"{number:,}", f"{time.perf_counter() - start:.0f}", f"{own_megabytes():.1f}"])
    print_table("A running engine", ["Calls", "Seconds", "MB"], rows)
