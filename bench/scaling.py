"""How time and memory grow with the corpus, on made-up charts that are nearly all distinct."""

import json
import random
import tempfile
from pathlib import Path

from bench.harness import Setting, chartlore, percent, print_table

SIZES = (10_000, 100_000)
CHANNELS = {"x": 0.0, "y": 0.0, "color": 1.5, "size": 1.0, "shape": 2.0}  # with the cost of the focus there
MARKS = {"point": 0.0, "bar": 0.2, "line": 0.4, "area": 0.9}


def table(draw: random.Random) -> tuple[list[str], list[tuple[bool, int]]]:
    """The facts of a table, and whether each field is a number and how many values it has."""
    rows = draw.randint(10, 5000)
    facts = [
        f"attribute(number_rows,root,{rows}).",
        f"attribute(task,root,{draw.choice(['value', 'summary'])}).",
    ]
    fields = [
        (True, draw.randint(2, rows)),
        (draw.random() < 0.5, draw.randint(2, 40)),
        (False, draw.randint(2, 40)),
    ]
    for f, (is_number, unique) in enumerate(fields):
        kind = "number" if is_number else "string"
        stated = {"name": f"f{f}", "type": kind, "unique": unique, "entropy": draw.randint(100, 4000)}
        facts += [
            f"entity(field,root,f{f}).",
            *(f"attribute((field,{k}),f{f},{v})." for k, v in stated.items()),
        ]
    return [*facts, "attribute((field,interesting),f0,true)."], fields


def design(draw: random.Random, fields: list[tuple[bool, int]]) -> tuple[list[str], float]:
    """The facts of a random design, and its cost under a made-up taste with some noise."""
    mark = draw.choice(list(MARKS))
    facts = ["entity(view,root,v).", "entity(mark,v,m).", f"attribute((mark,type),m,{mark})."]
    cost = MARKS[mark] + draw.gauss(0, 0.2)
    for f, channel in enumerate(draw.sample(list(CHANNELS), len(fields))):
        is_number, unique = fields[f]
        scale = draw.choice(["linear", "log"] if is_number else ["ordinal", "categorical"])
        facts += [
            f"entity(encoding,m,e{f}).",
            f"attribute((encoding,channel),e{f},{channel}).",
            f"attribute((encoding,field),e{f},f{f}).",
            f"entity(scale,v,s{f}).",
            f"attribute((scale,channel),s{f},{channel}).",
            f"attribute((scale,type),s{f},{scale}).",
        ]
        cost += CHANNELS[channel] * (f == 0) + 0.8 * (channel == "color" and not is_number and unique >= 10)
        cost += 0.6 * (scale == "log" and mark == "bar")
    return facts, cost


def write_corpus(path: Path, pairs: int) -> None:
    draw = random.Random(pairs)
    with path.open("w") as file:
        for _ in range(pairs):
            data, fields = table(draw)
            better, worse = sorted((design(draw, fields) for _ in range(2)), key=lambda chart: chart[1])
            file.write(json.dumps({"positive": data + better[0], "negative": data + worse[0]}) + "\n")


def report(_: Setting) -> None:
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            write_corpus(Path(folder) / "pairs.jsonl", size)
            runs.append(chartlore("learn", Path(folder) / "pairs.jsonl", "-o", Path(folder) / "kb"))
    rows = [
        [
            f"{run.result['pairs']:,}",
            f"{run.seconds:.1f}",
            f"{run.seconds / runs[0].seconds:.1f}×",
            f"{run.megabytes:.0f}",
            run.result["rules"],
            percent(run.result["holdout_accuracy"]),
        ]
        for run in runs
    ]
    print_table(
        "`learn` on made-up corpora", ["Pairs", "Seconds", "Time", "Peak MB", "Rules", "Holdout (%)"], rows
    )
