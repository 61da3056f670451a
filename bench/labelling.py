"""How many labels `label` needs to reach 90%, in its own order and at random, by replaying known labels."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from bench.harness import CHARTLORE, Json, Setting, chartlore, print_table

CHECKPOINTS = [100, 150, 200, 300, 400, 500, 600]
SPLITS = 10
TARGET = 0.9


@contextmanager
def labelling(*arguments: object) -> Iterator[str]:
    """Runs `chartlore label`, and yields its address."""
    command = [str(CHARTLORE), "label", *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield json.loads(server.stdout.readline())["address"]
        finally:
            server.kill()


def ask(address: str, body: Json | None = None, headers: dict[str, str] | None = None) -> Json:
    data = None if body is None else json.dumps(body).encode()
    request = Request(address, data, {"Content-Type": "application/json"} | (headers or {}))
    with build_opener(ProxyHandler({})).open(request) as response:
        reply: Json = json.load(response)
    return reply


def write_pairs(path: Path, pairs: list[Json]) -> Path:
    path.write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
    return path


def replay(pool: list[Json], count: int, folder: Path, *options: object) -> tuple[list[Json], list[float]]:
    """The pairs in the order asked, and the seconds from each answer to the next pair."""
    asked, waits = [], []
    (folder / "pool.labels.jsonl").unlink(missing_ok=True)
    with labelling(write_pairs(folder / "pool.jsonl", pool), *options) as address:
        pair = ask(address + "state")["pair"]
        for _ in range(count):
            asked.append(pool[pair["index"]])
            start = time.perf_counter()
            pair = ask(
                address + "answer", {"id": pair["id"], "answer": "right" if pair["swapped"] else "left"}
            )["pair"]
            waits.append(time.perf_counter() - start)
    return asked, waits


def accuracy(training: list[Json], holdout: list[Json], folder: Path) -> float:
    (folder / "split.json").write_text(json.dumps([{"holdout": [f"held#{i}" for i in range(len(holdout))]}]))
    corpus = [write_pairs(folder / "asked.jsonl", training), write_pairs(folder / "held.jsonl", holdout)]
    return float(chartlore("eval", *corpus, "--splits", folder / "split.json").result["accuracy"])


def labels_needed(curve: list[float]) -> str:
    """Where the mean curve first reaches the target, between two checkpoints."""
    for i in range(1, len(curve)):
        if curve[i] >= TARGET:
            rest = (TARGET - curve[i - 1]) / (curve[i] - curve[i - 1]) if curve[i - 1] < TARGET else 0
            return f"{CHECKPOINTS[i - 1] + rest * (CHECKPOINTS[i] - CHECKPOINTS[i - 1]):.0f}"
    return f"over {CHECKPOINTS[-1]}"


def pairs_by_id(setting: Setting) -> dict[str, Json]:
    files = sorted(setting.pairs.glob("*.json"))
    return {f"{file.stem}#{i}": pair for file in files for i, pair in enumerate(json.loads(file.read_text()))}


def report(setting: Setting) -> None:
    pairs = pairs_by_id(setting)
    rows = []
    with tempfile.TemporaryDirectory() as name:
        for order, options in [("Chosen", []), ("Random", ["--shuffle"])]:
            curves, waits = [], []
            for seed, held_out in enumerate(setting.holdouts()[:SPLITS]):
                pool = [pair for key, pair in pairs.items() if key not in held_out]
                asked, own_waits = replay(pool, CHECKPOINTS[-1], Path(name), "--seed", seed, *options)
                holdout = [pairs[key] for key in sorted(held_out)]
                curves.append([accuracy(asked[:count], holdout, Path(name)) for count in CHECKPOINTS])
                waits += own_waits
            curve = [statistics.mean(column) for column in zip(*curves, strict=True)]
            delay = f"{1000 * statistics.median(waits):.0f} ({1000 * max(waits):.0f})"
            rows.append([order, *(f"{100 * value:.1f}" for value in curve), labels_needed(curve), delay])
    print_table("Labelling", ["Order", *map(str, CHECKPOINTS), "Labels for 90%", "Wait in ms (most)"], rows)
