"""Made-up tastes in charts, and requests to try them on."""

import contextlib
import copy
import itertools
import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from bench.harness import Json, Setting, python_package

KNOWN_TABLES = ("cars.json", "weather.csv", "barley.json", "stocks.csv")


class Request(NamedTuple):
    table: Any
    fields: list[str]

    def first_chart(self, kb: Any = "general") -> Any:
        """Without layers, so that it has one mark to judge."""
        return python_package().recommend(self.table, self.fields, k=1, kb=kb, forbid="layer")[0]


class Taste(NamedTuple):
    """The charts that it votes down, and what it makes of one."""

    dislikes: Callable[[Json], bool]
    mend: Callable[[Json], Json]

    def is_followed(self, before: Json, after: Json) -> bool:
        return not self.dislikes(after) and mark_of(after) == mark_of(self.mend(before))


def mark_of(spec: Json) -> str:
    """Only a map has layers here, since its outlines are one."""
    mark = spec.get("mark", "map")
    return str(mark["type"] if isinstance(mark, dict) else mark)


def is_bar_chart(spec: Json) -> bool:
    axes = [spec.get("encoding", {}).get(axis, {}) for axis in "xy"]
    return (
        mark_of(spec) == "bar"
        and all("field" in axis and "bin" not in axis for axis in axes)
        and {axis["type"] for axis in axes} in ({"nominal", "quantitative"}, {"ordinal", "quantitative"})
    )


def is_histogram(spec: Json) -> bool:
    return mark_of(spec) == "bar" and len(spec["encoding"]) == 2 and "bin" in spec["encoding"].get("x", {})


def with_mark(mark: str) -> Callable[[Json], Json]:
    def mend(spec: Json) -> Json:
        encoding = {
            channel: {key: value for key, value in definition.items() if key != "stack"}
            for channel, definition in spec["encoding"].items()
        }
        return spec | {"mark": mark, "encoding": encoding}

    return mend


def with_axes_swapped(spec: Json) -> Json:
    encoding = copy.deepcopy(spec["encoding"])
    for axis in "xy":
        encoding[axis].pop("sort", None)
    return spec | {"encoding": encoding | {"x": encoding["y"], "y": encoding["x"]}}


TASTES = {
    "Dots over bars": Taste(is_bar_chart, with_mark("point")),
    "Areas over lines": Taste(
        lambda spec: mark_of(spec) == "line" and len(spec["encoding"]) == 2, with_mark("area")
    ),
    "Histograms on their side": Taste(is_histogram, with_axes_swapped),
}


def table_of(spec: Json, file: Path) -> Any:
    """Its rows, or their path."""
    data = spec["data"]
    return data.get("values") or spec.get("datasets", {}).get(data.get("name")) or file.parent / data["url"]


def requests_on(files: list[Path], per_size: int) -> list[Request]:
    """Up to so many requests of one field, of two and of three from each table, if they have an answer."""
    package, draw = python_package(), random.Random(0)
    requests = []
    for file in files:
        table = package.read_table(file)
        names = [field["name"] for field in package.schema(file)["field"]]
        for size in (1, 2, 3):
            choices = list(itertools.combinations(names, size))
            chosen = draw.sample(choices, min(per_size, len(choices)))
            requests += [Request(table, list(fields)) for fields in chosen]
    return [request for request in requests if package.recommend(request.table, request.fields, k=1)]


def peoples_requests(people: Path) -> list[Request]:
    """The columns of each plain chart that people made, once each, if they have an answer."""
    package, requests = python_package(), {}
    for line in (people / "index.jsonl").read_text().splitlines():
        entry = json.loads(line)
        file = people / entry["spec"]
        if entry["plain"]:
            table = table_of(json.loads(file.read_text()), file)
            with contextlib.suppress(package.InputError):
                if package.recommend(table, entry["fields"], k=1):
                    requests[str((table, sorted(entry["fields"])))] = Request(table, entry["fields"])
    return list(requests.values())


def known_and_new_requests(setting: Setting) -> tuple[list[Request], list[Request]]:
    """On the tables that a taste is learned from, and on others."""
    folder = setting.data / "vega-lite" / "data"
    return (
        requests_on([folder / name for name in KNOWN_TABLES], 40),
        peoples_requests(setting.data / "people"),
    )
