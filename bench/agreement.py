"""Whether the design that an author chose is among a recommender's first proposals for the same columns."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bench.harness import Json
from bench.tastes import mark_of, table_of

PROPOSALS = 3
FAMILIES = {"trail": "line", "area": "line", "circle": "point", "square": "point", "tick": "point"}
POSITIONS = ("x", "y", "x2", "y2", "theta", "latitude", "longitude")


class Design(NamedTuple):
    """Two charts agree if these are equal: the family of the mark, and the columns that place it."""

    family: str
    columns: frozenset[str]


class PlainChart(NamedTuple):
    """`rows` are those that the author drew. A JSON `table` may hold several lists, one of which they are."""

    repo: str
    fields: list[str]
    table: Path | list[Json]
    design: Design
    rows: list[Json]


def layers_of(spec: Json, parent: Json) -> Iterator[Json]:
    """The layers of the first view from the bottom up, each with what it inherits."""
    repeat = spec.get("repeat", {})
    spec = spec | {
        "encoding": parent.get("encoding", {}) | spec.get("encoding", {}),
        "transform": parent.get("transform", []) + spec.get("transform", []),
        "repeat": parent.get("repeat", {}) | (repeat if isinstance(repeat, dict) else {"repeat": repeat}),
    }
    if "mark" in spec:
        yield spec
    else:
        views = spec.get("concat") or spec.get("hconcat") or spec.get("vconcat")
        for child in spec.get("layer") or [views[0] if views else spec["spec"]]:
            yield from layers_of(child, spec)


def columns_behind(field: str, transforms: list[Json]) -> set[str]:
    """The columns that a field was folded or aggregated from, or else the field itself."""
    name = re.sub(r"\\(.)", r"\1", field)
    if not transforms:
        return {name.strip()}  # as a header is read
    *earlier, last = transforms
    sources = last["fold"] if "fold" in last and name in last.get("as", ["key", "value"]) else [field]
    for summary in last.get("aggregate", []) + last.get("joinaggregate", []):
        if summary.get("as") == name:
            sources = [] if summary["op"] == "count" else [summary["field"]]
    return {column for source in sources for column in columns_behind(source, earlier)}


def design_of(spec: Json) -> Design:
    """A Vega-Lite spec is judged by its first layer that is not a base map. A count has no column."""
    layers = list(layers_of(spec, {}))
    layer = next((one for one in layers if mark_of(one) != "geoshape"), layers[0])
    columns: set[str] = set()
    for position in POSITIONS:
        channel = layer["encoding"].get(position) or {}
        if "field" in channel and channel.get("aggregate") != "count":
            field = channel["field"]
            if isinstance(field, dict):
                field = layer["repeat"][field["repeat"]][0]
            columns |= columns_behind(field, layer["transform"])
    return Design(FAMILIES.get(mark_of(layer), mark_of(layer)), frozenset(columns))


def read_rows(table: Path, member: str | None) -> list[Json]:
    with table.open(encoding="utf-8-sig", newline="") as file:
        if table.suffix != ".json":
            return list(csv.DictReader(file, delimiter="\t" if table.suffix == ".tsv" else ","))
        content = json.load(file)
    return list(content[member] if member else content)


def plain_charts(people: Path) -> list[PlainChart]:
    """The charts of one view and no transform, in the order of the index."""
    charts = []
    for entry in map(json.loads, (people / "index.jsonl").read_text().splitlines()):
        if entry["plain"]:
            file = people / entry["spec"]
            spec = json.loads(file.read_text())
            table, member = table_of(spec, file), spec["data"].get("format", {}).get("property")
            rows = read_rows(table, member) if isinstance(table, Path) else table
            charts.append(PlainChart(entry["repo"], entry["fields"], table, design_of(spec), rows))
    return charts


def place_of(design: Design, proposals: Sequence[Design]) -> int | None:
    """Where it is among the first three, from 0."""
    return proposals.index(design) if design in proposals[:PROPOSALS] else None


def shares(places: Sequence[int | None]) -> tuple[float, float]:
    """The fractions of the charts whose design came first, and among the first three."""
    return places.count(0) / len(places), 1 - places.count(None) / len(places)
