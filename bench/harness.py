"""Running Chartlore, finding the data and printing tables."""

import functools
import importlib
import json
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

CHARTLORE = Path(__file__).resolve().parents[1] / "build" / "bin" / "chartlore"

type Json = dict[str, Any]


class Setting(NamedTuple):
    data: Path
    draco: Path | None
    before: Path | None = None
    peers: Path | None = None

    @property
    def perception(self) -> Path:
        return self.data / "perception"

    @property
    def pairs(self) -> Path:
        return self.perception / "pairs"

    @property
    def splits(self) -> Path:
        return self.perception / "splits.json"

    @property
    def draco_rules(self) -> Path | None:
        return self.draco / "draco" / "asp" if self.draco else None

    def holdouts(self) -> list[set[str]]:
        return [set(split["holdout"]) for split in json.loads(self.splits.read_text())]


class Run(NamedTuple):
    result: Json
    seconds: float
    megabytes: float


# A process starts out with its parent's peak memory on record, so a small Python stands in between.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


def chartlore(*arguments: object, command: Path = CHARTLORE) -> Run:
    """Runs a command with --json, and measures its wall time and peak memory."""
    measured = [sys.executable, "-S", "-c", MEASURE, str(command), *map(str, arguments), "--json"]
    process = subprocess.run(measured, capture_output=True, text=True)
    if process.returncode > 1:  # 1 only says that a chart has faults
        raise RuntimeError(process.stderr)
    *result, measures = process.stdout.splitlines()
    seconds, kilobytes = map(float, measures.split())
    return Run(json.loads("".join(result)), seconds, kilobytes / 1024)


@functools.cache
def python_package() -> Any:
    """The one that `make test` builds, which holds a running engine."""
    sys.path.append(str(CHARTLORE.parents[1] / "release/apps/python/package"))
    return importlib.import_module("chartlore")


def is_in(part: str, source: str) -> bool:
    """Whether a source, or a pair's id, belongs to the paper's "All", "Baseline" or "Zeng+"."""
    is_baseline = source.startswith(("Kim2018", "Saket2018", "Mackinlay1986"))
    return part == "All" or is_baseline == (part == "Baseline")


PARTS = ("All", "Baseline", "Zeng+")


def accuracy_on(part: str, evaluation: Json) -> float:
    """The accuracy on one part of the corpus, from the output of `chartlore eval`."""
    scores = [score for source, score in evaluation["by_source"].items() if is_in(part, source)]
    return float(
        sum(score["accuracy"] * score["pairs"] for score in scores) / sum(score["pairs"] for score in scores)
    )


def percent(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
