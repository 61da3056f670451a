"""`recommend` beside Draco 2's `complete_spec`, and on large tables."""

import importlib
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest import mock

from bench.harness import Setting, chartlore, print_table, python_package

ROUNDS = 7


def write_table(path: Path, rows: int, columns: int, seed: int = 0) -> Path:
    """Measures c0, c3, ..., categories c1, c4, ... and dates c2, c5, ..."""
    draw = random.Random(seed)
    cells: list[Callable[[], str]] = [
        lambda: f"{draw.gauss(50, 15):.2f}",
        lambda: draw.choice(["north", "south", "east", "west", "centre"]),
        lambda: f"2031-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}",
    ]
    with path.open("w") as file:
        print(*(f"c{column}" for column in range(columns)), sep=",", file=file)
        for _ in range(rows):
            print(",".join(cells[column % 3]() for column in range(columns)), file=file)
    return path


def draco_completer(checkout: Path, table: Path, fields: list[str]) -> Callable[[], float]:
    """Only the call is timed: not importing Draco, loading its rules or reading the table."""
    sys.path.insert(0, str(checkout))
    with mock.patch("importlib.metadata.version", return_value="2.0.1"):
        draco = importlib.import_module("draco")
    solver = draco.Draco()
    encodings = [{"field": field} for field in fields]
    facts = draco.dict_to_facts(
        draco.schema_from_file(table) | {"view": [{"mark": [{"encoding": encodings}]}]}
    )

    def complete() -> float:
        start = time.perf_counter()
        models = list(solver.complete_spec(facts, models=5))
        assert len(models) == 5
        return time.perf_counter() - start

    return complete


def beside_draco(checkout: Path, folder: Path, columns: int, fields: list[str], charts: int) -> list[str]:
    """Every round has a table that the engine has not seen. Neither side's time has the reading of it."""
    options = [word for field in fields for word in ("-f", field)]
    engine = python_package()
    turns = []
    for seed in range(ROUNDS + 1):
        path = write_table(folder / "table.csv", 400, columns, seed)
        complete, table = draco_completer(checkout, path, fields), engine.read_table(path)
        start = time.perf_counter()
        assert len(engine.recommend(table, fields)) == charts
        running = time.perf_counter() - start
        # A constraint that rules nothing out makes it a request of a new shape.
        start = time.perf_counter()
        assert len(engine.recommend(table, fields, forbid=f"bin={1000 + 100 * columns + seed}")) == charts
        new_shape = time.perf_counter() - start
        turns.append((complete(), running, new_shape, chartlore("recommend", path, *options).seconds))
    theirs, *ours = (statistics.median(side) for side in zip(*turns[1:], strict=True))
    return [f"{1000 * theirs:.0f}", *(f"{1000 * seconds:.0f} ({seconds / theirs:.2f}×)" for seconds in ours)]


def report(setting: Setting) -> None:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "table.csv"
        if setting.draco:
            requests = [("a category and a measure", ["c0", "c1"], 5), ("two measures", ["c0", "c3"], 2)]
            rows = [
                [str(columns), name, *beside_draco(setting.draco, Path(folder), columns, fields, charts)]
                for columns in (5, 20)
                for name, fields, charts in requests
            ]
            print_table(
                "The top five, in milliseconds",
                ["Columns", "Fields", "Draco 2", "Running engine", "A new shape of request", "Whole command"],
                rows,
            )

        rows = []
        for shape in [(400, 6), (10_000, 200), (1_000_000, 6)]:
            write_table(table, *shape)
            runs = [
                chartlore("schema", table),
                chartlore("recommend", table, "-f", "c0", "-f", "c1"),
                chartlore("recommend", table),
            ]
            rows.append(
                [
                    "{:,} × {}".format(*shape),
                    *(f"{run.seconds:.2f}" for run in runs),
                    f"{runs[-1].megabytes:.0f}",
                ]
            )
        print_table(
            "Large tables, in seconds",
            ["Rows × columns", "`schema`", "Two fields", "Overview", "Peak MB"],
            rows,
        )
