"""Measuring, modelling, checking and suggesting multi-view layouts.

A `model` is a file that `fit` wrote, "mv" or "dashboards". Further keywords are factors, as in
`coordination="comparison"`.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from chartlore import _core
from chartlore._frames import with_frame
from chartlore._inputs import AltairChart, FilePath, Json, Table, between, encoded, several

type Layout = FilePath | Mapping[str, Any] | AltairChart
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

    def _repr_svg_(self) -> str:
        return self.svg


def _ask(question: Callable[[str], str], factors: Mapping[str, Level], /, **arguments: Any) -> Any:
    given = {factor: [str(word) for word in several(level)] for factor, level in factors.items()}
    return json.loads(question(encoded(arguments | {"given": given})))


def measure(layout: Layout) -> Metrics:
    metrics: Metrics = _ask(_core.measure_layout, {}, layout=layout)
    return metrics


def fit(
    layouts: Layout | Iterable[Layout],
    output: FilePath,
    *,
    factors: Table | None = None,
    by: str | Iterable[str] = (),
    stored_metrics: bool = False,
    prior: float = 1.0,
    seed: int = 0,
    force: bool = False,
) -> Json:
    """Saves a model in `output`, and returns its tests, posteriors and cross-validation."""
    arguments = {
        "layouts": several(layouts),
        "output": output,
        "factors": factors,
        "by": several(by),
        "stored_metrics": stored_metrics,
        "prior": between("prior", prior, 1e-3, 1e6),
        "seed": between("seed", seed, 0, 2**63),
        "force": force,
    }
    result: Json = json.loads(_core.fit_layouts(*with_frame(arguments, "factors")))
    return result


def show(model: FilePath | None = None, **factors: Level) -> Json:
    """Each metric's distribution given some factors."""
    belief: Json = _ask(_core.show_model, factors, model=model)
    return belief


def check(layout: Layout, model: FilePath | None = None, **factors: Level) -> Verdict:
    """How usual a layout is, what is unusual about it, and what is typical instead."""
    verdict: Verdict = _ask(_core.check_layout, factors, layout=layout, model=model)
    return verdict


def suggest(
    views: Layout | Sequence[str],
    model: FilePath | None = None,
    *,
    viewport: tuple[float, float] | None = None,
    focus: str | int | None = None,
    k: int = 5,
    **factors: Level,
) -> list[Suggestion]:
    """Arrangements of a layout's views, or of a list of view types.

    `focus` is a name, a type or a number from 1.
    """
    for side in viewport or ():
        between("viewport", side, 1e-3, 1e9)
    wish = {
        "viewport": viewport,
        "focus": None if focus is None else str(focus),
        "k": between("k", k, 1, 100),
    }
    return [
        Suggestion(**one) for one in _ask(_core.suggest_layouts, factors, layout=views, model=model, **wish)
    ]
