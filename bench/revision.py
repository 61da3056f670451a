"""Revising the built-in rules with 40 judgements on one matter: what carries over, and what stays."""

import copy
import itertools
import random
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from bench.harness import Json, Setting, percent, print_table, python_package

JUDGEMENTS = 40
JUDGED_TABLES = ("cars.json", "weather.csv", "barley.json", "stocks.csv")
NEW_TABLES = (
    "penguins.json",
    "movies.json",
    "seattle-weather.csv",
    "gapminder.json",
    "flights-2k.json",
    "unemployment-across-industries.json",
)
REQUESTS_PER_SIZE = 12


class Request(NamedTuple):
    table: Any
    fields: list[str]


class Matter(NamedTuple):
    """A taste: the charts that it votes down, and what it makes of one."""

    dislikes: Callable[[Json], bool]
    mend: Callable[[Json], Json]


class Outcome(NamedTuple):
    """Each list has one verdict for each request on the new tables that it concerns."""

    carried_over: list[bool]
    objected_to: list[bool]
    stayed: list[bool]
    kb: Any


def mark_of(spec: Json) -> str:
    return str(spec["mark"]["type"] if isinstance(spec["mark"], dict) else spec["mark"])


def is_measure_by_category(spec: Json) -> bool:
    axes = [spec["encoding"].get(axis, {}) for axis in "xy"]
    return all("field" in axis and "bin" not in axis for axis in axes) and {
        axis["type"] for axis in axes
    } in ({"nominal", "quantitative"}, {"ordinal", "quantitative"})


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


MATTERS = {
    "Dots over bars": Matter(
        lambda spec: mark_of(spec) == "bar" and is_measure_by_category(spec), with_mark("point")
    ),
    "Areas over lines": Matter(
        lambda spec: mark_of(spec) == "line" and len(spec["encoding"]) == 2, with_mark("area")
    ),
    "Bars that lie over bars that stand": Matter(
        lambda spec: (
            mark_of(spec) == "bar"
            and is_measure_by_category(spec)
            and spec["encoding"]["y"]["type"] == "quantitative"
        ),
        with_axes_swapped,
    ),
}


def first_chart(request: Request, kb: Any = "general") -> Any:
    return python_package().recommend(request.table, request.fields, k=1, kb=kb)[0]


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


def revise(matter: Matter, judged: list[Request], new: list[Request]) -> Outcome:
    """A person votes down first recommendations. If too few differ, they are shown some again."""
    package = python_package()
    disliked = [spec for request in judged if matter.dislikes(spec := first_chart(request).spec)]
    random.Random(0).shuffle(disliked)
    votes = itertools.islice(itertools.cycle(disliked), JUDGEMENTS)
    kb = package.learn([{"positive": matter.mend(spec), "negative": spec} for spec in votes], base="general")
    outcome = Outcome([], [], [], kb)
    for request in new:
        before, after = first_chart(request), first_chart(request, kb)
        if matter.dislikes(before.spec):
            wanted = mark_of(matter.mend(before.spec))
            outcome.carried_over.append(not matter.dislikes(after.spec) and mark_of(after.spec) == wanted)
            findings = package.lint(before.spec, kb=kb, draw=False)["suggestions"]
            outcome.objected_to.append(any(finding["severity"] == "suggestion" for finding in findings))
        else:
            outcome.stayed.append(before.summary == after.summary)
    return outcome


def report(setting: Setting) -> None:
    def on_studies(kb: Any) -> str:
        return percent(python_package().audit(setting.pairs, kb=kb)["kb"]["accuracy"])

    folder = setting.data / "vega-lite" / "data"
    with warnings.catch_warnings(action="ignore"):
        judged = requests_on([folder / name for name in JUDGED_TABLES], JUDGEMENTS)
        new = requests_on([folder / name for name in NEW_TABLES], REQUESTS_PER_SIZE)
        rows = [["None", "", "", "", on_studies("general")]]
        for name, matter in MATTERS.items():
            *verdicts, kb = revise(matter, judged, new)
            rows.append([name, *(f"{sum(each)} of {len(each)}" for each in verdicts), on_studies(kb)])
    header = ["Taste", "Carries over", "`lint` objects", "Other first charts stay", "The studies (%)"]
    print_table(f"Revising `general` with {JUDGEMENTS} judgements", header, rows)
