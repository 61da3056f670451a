"""Time and memory on each kind of large input, and on ten times as much."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench.harness import Run, Setting, chartlore, print_table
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


def many_tracks(count: int, folder: Path) -> Run:
    channels = {"x": {"field": "at", "type": "genomic"}, "y": {"field": "depth", "type": "quantitative"}}
    tracks = [{"data": {"type": "bigwig", "url": f"{n}.bw"}, "mark": "bar", **channels} for n in range(count)]
    views = [{"tracks": tracks[first : first + 5]} for first in range(0, count, 5)]
    return chartlore("rank", write_json(folder / "tracks.json", {"views": views}))


CASES: dict[str, tuple[int, Callable[[int, Path], Run]]] = {
    "`schema`, rows": (200_000, many_rows),
    "`learn`, attributes of each chart": (300, many_attributes),
    "`rank`, Gosling tracks": (100, many_tracks),
}


def report(_: Setting) -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, (size, run) in CASES.items():
            small, large = run(size, Path(folder)), run(10 * size, Path(folder))
            ratios = [f"{large.seconds / small.seconds:.1f}×", f"{large.megabytes / small.megabytes:.1f}×"]
            rows.append([name, f"{size:,}", f"{small.seconds:.2f}", f"{small.megabytes:.0f}", *ratios])
    print_table(
        "Ten times as much", ["Input", "Size", "Seconds", "Peak MB", "Time at 10×", "Memory at 10×"], rows
    )
