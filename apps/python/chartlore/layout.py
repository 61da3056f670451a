"""Measuring, modelling, checking and suggesting multi-view layouts.

A `model` is a file that `fit` wrote, "mv" or "dashboards". A keyword that is no option is a factor, as in
`continent="Asia"`.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, Unpack

from chartlore._engine import OPTIONS, ask, run
from chartlore._inputs import FilePath, Json, Layout, several
from chartlore._options import LayoutFitOptions, LayoutMeasureOptions

type Level = str | Iterable[str]
type Topology = Literal["horizontal", "vertical", "hybrid"]


class Metrics(TypedDict):
    views: int
    mar: float
    waar: float
    topology: Topology
    types: list[str]


class Verdict(TypedDict):
    percentile: float
    score: float
    metrics: list[Json]
    unusual: list[Json]


@dataclass(frozen=True)
class Suggestion:
    score: float
    mar: float
    waar: float
    topology: Topology
    views: list[Json]
    svg: str = field(repr=False)
    spec: Json | None = field(default=None, repr=False)
    file: str | None = field(default=None, repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def _with_factors(operation: str, keywords: Mapping[str, Any]) -> Json:
    options = {name: value for name, value in keywords.items() if name in OPTIONS[operation]}
    factors = {name: value for name, value in keywords.items() if name not in options}
    given = options.get("given") or {}
    if not isinstance(given, Mapping):
        return options  # for the engine to refuse
    levels = {name: [str(word) for word in several(level)] for name, level in (factors | dict(given)).items()}
    return options | {"given": levels}


def measure(layout: Layout, **options: Unpack[LayoutMeasureOptions]) -> Metrics:
    metrics: Metrics = ask("layout measure", layout=layout, **options)
    return metrics


def fit(
    layouts: Layout | Iterable[Layout],
    output: FilePath,
    *,
    stored_metrics: bool = False,
    **options: Unpack[LayoutFitOptions],
) -> Json:
    """Saves a model in `output`, and returns its tests, posteriors and cross-validation."""
    if stored_metrics:
        options["metrics"] = "stored"
    result: Json = ask("layout fit", layouts=layouts, output=output, **options)
    return result


def show(model: FilePath | None = None, **factors: Level) -> Json:
    """Each metric's distribution given some factors."""
    belief: Json = ask("layout show", model=model, **_with_factors("layout show", factors))
    return belief


def check(layout: Layout, model: FilePath | None = None, **factors: Level) -> Verdict:
    """How usual a layout is, what is unusual about it, and what is typical instead."""
    verdict: Verdict = ask(
        "layout check", layout=layout, model=model, **_with_factors("layout check", factors)
    )
    return verdict


def suggest(
    views: Layout | Sequence[str],
    model: FilePath | None = None,
    *,
    focus: str | int | None = None,
    **keywords: Any,
) -> list[Suggestion]:
    """Arrangements of a layout's views, or of a list of view types.

    `focus` is a name, a type or a number from 1.
    """
    are_types = isinstance(views, Sequence) and not isinstance(views, str)
    options = _with_factors("layout suggest", keywords) | {"views" if are_types else "layout": views}
    result = run("layout suggest", model=model, focus=None if focus is None else str(focus), **options)
    sketches = json.loads(result.details)["sketches"]
    return [
        Suggestion(**one, svg=svg) for one, svg in zip(json.loads(result.take_json()), sketches, strict=True)
    ]
