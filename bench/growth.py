"""Time and memory on each kind of large input, and on ten times as much."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench.harness import Json, Run, Setting, chartlore, print_table
from bench.recommend import write_table


def write_json(path: Path, value: object) -> Path:
    path.write_text(json.dumps(value))
    return path


def many_rows(count: int, folder: Path) -> Run:
    return chartlore("schema", write_table(folder / "table.csv", count, 6))


def many_attributes(count: int, folder: Path) -> Run:
    def chart(n: int, style: str) -> dict[str, object]:
        return {f"key {k}": (n * k + n // 7) % 7 for k in range(count)} | {"style": style}

    pairs = [{"positive": chart(n, "plain"), "negative": chart(n, "loud")} for n in range(49)]
    return chartlore("learn", write_json(folder / "pairs.json", pairs), "-o", folder / "kb")


def concatenation(views: int) -> Json:
    """Each view shows a column of its own. One in four has a fault, and one in four a weak encoding."""
    rows = [
        {"kind": "pqrst"[r % 5]} | {f"v{v}": 50.5 + (r * (v + 3)) % 41 for v in range(views)}
        for r in range(60)
    ]
    kind = {"field": "kind", "type": "nominal"}

    def view(v: int) -> Json:
        amount = {"field": f"v{v}", "type": "quantitative"}
        mean = amount | {"aggregate": "mean"}
        return [
            {"mark": "bar", "encoding": {"x": kind, "y": mean | {"scale": {"zero": False}, "stack": None}}},
            {"mark": "point", "encoding": {"x": kind, "color": amount}},
            {"mark": "tick", "encoding": {"x": amount, "y": kind}},
            {"mark": "bar", "encoding": {"x": amount | {"bin": True}, "y": {"aggregate": "count"}}},
        ][v % 4]

    return {"data": {"values": rows}, "vconcat": list(map(view, range(views)))}


def genome_browser(tracks: int) -> Json:
    """Linked views of five tracks, each with a file of its own. One in five has a fault, and one is weak."""
    at, depth = {"field": "at", "type": "genomic"}, {"field": "depth", "type": "quantitative"}
    forms: list[Json] = [
        {"mark": "bar", "y": depth},
        {"mark": "line", "y": depth, "color": depth},
        {"mark": "bar", "color": depth},
        {"mark": "line", "y": depth},
        {"mark": "area", "y": depth},
    ]
    every = [{"data": {"type": "bigwig", "url": f"{n}.bw"}, "x": at, **forms[n % 5]} for n in range(tracks)]
    views = [{"linkingId": "all", "tracks": every[first : first + 5]} for first in range(0, tracks, 5)]
    return {"views": views}


def advice(command: str, make: Callable[[int], Json]) -> Callable[[int, Path], Run]:
    def run(count: int, folder: Path) -> Run:
        more = ["-o", folder / "pairs.jsonl", "--force"] if command == "pairs" else []
        chart = write_json(folder / "chart.json", make(count))
        return min((chartlore(command, chart, *more) for _ in range(3)), key=lambda run: run.seconds)

    return run


CASES: list[tuple[str, int, Callable[[int, Path], Run]]] = [
    ("`schema`, rows", 200_000, many_rows),
    ("`learn`, attributes of each chart", 300, many_attributes),
    *(
        (f"`{command}`, {parts}", size, advice(command, make))
        for command in ("lint", "explain", "pairs")
        for parts, make, sizes in (("views", concatenation, (4, 40)), ("tracks", genome_browser, (10, 100)))
        for size in sizes
    ),
]


def report(_: Setting) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, size, run in CASES:
            small, large = run(size, Path(folder)), run(10 * size, Path(folder))
            ratios = [f"{large.seconds / small.seconds:.1f}×", f"{large.megabytes / small.megabytes:.1f}×"]
            rows.append([name, f"{size:,}", f"{small.seconds:.2f}", f"{small.megabytes:.0f}", *ratios])
    print_table(
        "Ten times as much", ["Input", "Size", "Seconds", "Peak MB", "Time at 10×", "Memory at 10×"], rows
    )
