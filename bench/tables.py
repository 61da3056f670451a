"""Reading a million rows in each format, beside another build of Chartlore if one is named."""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from bench.harness import CHARTLORE, Setting, chartlore, print_table

ROWS = 1_000_000
REPEATS = 5


def write_tables(folder: Path) -> dict[str, Path]:
    random = np.random.default_rng(0)
    frame = pl.DataFrame(
        {
            "id": np.arange(ROWS),
            "day": np.datetime64("2020-01-01") + random.integers(0, 3000, ROWS),
            "shop": random.choice(["Harbour", "Market", "Station", "Old town"], ROWS),
            "customer": np.char.add("n", random.integers(0, 50_000, ROWS).astype(str)),
            "change": random.normal(size=ROWS).round(4),
            "count": random.integers(0, 1000, ROWS),
            "amount": 1000 * random.random(ROWS),
            "open": random.random(ROWS) > 0.5,
        }
    )
    frame.write_csv(folder / "a.csv")
    frame.write_parquet(folder / "a.parquet")
    frame.write_json(folder / "a.json")
    frame.write_ndjson(folder / "a.jsonl")
    (folder / "sparse.jsonl").write_text(
        "".join(json.dumps({f"k{n % 9999}": n}) + "\n" for n in range(48_000))
    )
    names = {"CSV": "a.csv", "Parquet": "a.parquet", "JSON": "a.json", "JSON Lines": "a.jsonl"}
    return {name: folder / file for name, file in (names | {"Sparse JSON Lines": "sparse.jsonl"}).items()}


def libraries_of(command: Path) -> int:
    return len(subprocess.check_output(["ldd", command], text=True).splitlines())


def report(setting: Setting) -> None:
    commands = [CHARTLORE, *([setting.before] if setting.before else [])]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, path in write_tables(Path(folder)).items():
            turns = [
                [chartlore("schema", path, command=command) for command in commands] for _ in range(REPEATS)
            ]
            ours, *others = (
                sorted(runs, key=lambda run: run.seconds)[REPEATS // 2] for runs in zip(*turns, strict=True)
            )
            row = [name, f"{path.stat().st_size / 1e6:.1f}", f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}"]
            for other in others:
                row += [f"{ours.seconds / other.seconds:.2f}", f"{ours.megabytes / other.megabytes:.2f}"]
            rows.append(row)
    ratios = ["Time, of the other's", "Memory, of the other's"] if setting.before else []
    print_table("Tables", ["Format", "File MB", "Seconds", "Peak MB", *ratios], rows)
    print("\nLibraries loaded:", " against ".join(str(libraries_of(command)) for command in commands))
