"""How long `lint` takes as a whole command, on each spec of Vega-Lite's gallery."""

import statistics
import subprocess
import time
from pathlib import Path

from bench.harness import CHARTLORE, Setting, print_table


def seconds(command: Path, spec: Path) -> float:
    start = time.perf_counter()
    process = subprocess.run([command, "lint", spec], capture_output=True)
    if process.returncode > 1:
        raise RuntimeError(process.stderr)
    return time.perf_counter() - start


def report(setting: Setting) -> None:
    specs = sorted((setting.data / "vega-lite" / "specs").glob("*.json"))
    commands = {"This build": CHARTLORE} | ({"The other": setting.before} if setting.before else {})
    turns = [[seconds(command, spec) for command in commands.values()] for spec in specs]
    times = dict(zip(commands, zip(*turns, strict=True), strict=True))
    ours = statistics.median(times["This build"])
    rows = [
        [
            name,
            f"{statistics.median(each):.3f}",
            f"{statistics.quantiles(each, n=10)[-1]:.2f}",
            f"{ours / statistics.median(each):.2f}×",
        ]
        for name, each in times.items()
    ]
    header = ["Build", "Median seconds", "Nine in ten within", "This build's median, of that"]
    print_table(f"`lint` on each of {len(specs)} specs", header, rows)
