"""Ranking, explaining, linting, drawing, converting and recommending charts."""

import html
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, Unpack

from chartlore import _core
from chartlore._engine import ask, run
from chartlore._inputs import Chart, Json, TableLike, plain, several
from chartlore._options import (
    ConvertOptions,
    DashboardOptions,
    DrawOptions,
    ExplainOptions,
    LintOptions,
    RankOptions,
    RecommendOptions,
)


class Ranked(TypedDict):
    file: str
    index: int
    cost: int
    faults: list[str]
    not_judged: list[str]


class Lint(TypedDict):
    file: str
    cost: int
    faults: list[Json]
    suggestions: list[Json]
    not_judged: list[str]
    fixed: Json | None


@dataclass(frozen=True)
class Picture:
    """A drawn chart. It has its `svg` unless it was written to a `file`."""

    width: int
    height: int
    svg: str | None = field(default=None, repr=False)
    file: str | None = None

    def _repr_svg_(self) -> str | None:
        return self.svg


@dataclass(frozen=True)
class Recommendation:
    cost: int
    summary: str
    spec: Json = field(repr=False)
    edits: list[Json] = field(default_factory=list)
    file: str | None = field(default=None, repr=False)
    title: str | None = field(default=None, repr=False)
    reason: str | None = field(default=None, repr=False)

    def _repr_mimebundle_(self, **_: Any) -> Json:
        return {"application/vnd.vegalite.v5+json": self.spec, "text/plain": repr(self)}


class Recommendations(list[Recommendation]):
    """The best first. If there are none, `clash` says why."""

    def __init__(self, result: _core.Result) -> None:
        super().__init__(Recommendation(**chart) for chart in json.loads(result.take_json()))
        self.clash: str = "" if self else json.loads(result.details)["clash"]
        self._result: _core.Result | None = result
        self._page = ""

    def __getstate__(self) -> Json:
        return {"clash": self.clash, "_result": None, "_page": self._html() if self else ""}

    def _html(self) -> str:
        return self._result.page() if self._result else self._page

    def _repr_html_(self) -> str:
        if not self:
            return f"<p>Nothing fits: {html.escape(self.clash)}</p>"
        style = "width:100%;height:44rem;border:0"
        return (
            f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(self._html())}"></iframe>'
        )


@dataclass(frozen=True)
class Dashboard:
    """One Vega-Lite spec, and the title, reason and box of each of its `views`."""

    views: list[Json]
    spec: Json = field(repr=False)
    file: str | None = field(default=None, repr=False)

    def _repr_mimebundle_(self, **_: Any) -> Json:
        return {"application/vnd.vegalite.v5+json": self.spec, "text/plain": repr(self)}


def rank(charts: Iterable[Chart], **options: Unpack[RankOptions]) -> list[Ranked]:
    """The charts' costs, cheapest first. `index` is a chart's position among those given."""
    ranking: list[Ranked] = ask("rank", charts=charts, **options)
    return ranking


def explain(chart: Chart, other: Chart | None = None, **options: Unpack[ExplainOptions]) -> Json:
    """The rules behind a chart's cost, or those that separate it from another."""
    explanation: Json = ask("explain", charts=[chart] if other is None else [chart, other], **options)
    return explanation


def lint(chart: Chart, **options: Unpack[LintOptions]) -> Lint:
    """What is wrong or weak in a chart, and the spec with the safe fixes made as `fixed`."""
    spec = plain(chart)
    text = (
        json.dumps(spec) if isinstance(spec, Mapping) else spec
    )  # which keeps all the digits of its numbers
    (found,) = ask("lint", charts=[text], **{"fix": True, **options})
    if "error" in found:
        raise _core.InputError(found["error"])
    result: Lint = found
    return result


def lint_all(charts: Chart | Iterable[Chart], **options: Unpack[LintOptions]) -> list[Json]:
    """The findings for charts, notebooks, folders and patterns. What cannot be read has an `error`."""
    found: list[Json] = ask("lint", charts=charts, fix=options.get("in_place"), **options)
    return found


def draw(chart: Chart, **options: Unpack[DrawOptions]) -> Picture:
    """A Vega-Lite chart as SVG, or in the .svg or .png file that `output` names."""
    return Picture(**ask("draw", chart=chart, **options))


def convert(chart: Chart, to: Literal["facts", "vega-lite"], **options: Unpack[ConvertOptions]) -> Any:
    """A chart as a list of Draco's facts, or as a Vega-Lite spec with its defaults filled in."""
    return ask("convert", chart=chart, to=to, **options)


def recommend(
    table: TableLike, fields: str | Iterable[str] = (), **options: Unpack[RecommendOptions]
) -> Recommendations:
    """The best Vega-Lite charts of some fields. With none, an overview of the table."""
    # A notebook cannot load the table's file.
    options.setdefault("inline", options.get("output") is None and not options.get("no_rows"))
    return Recommendations(run("recommend", table=table, fields=map(str, several(fields)), **options))


def dashboard(
    table: TableLike, fields: str | Iterable[str] = (), **options: Unpack[DashboardOptions]
) -> Dashboard:
    """Linked charts of a table that fit a screen. With `fields`, only of those."""
    result = run("dashboard", table=table, fields=map(str, several(fields)), **options)
    found = json.loads(result.take_json())
    if not found:
        raise _core.InputError(json.loads(result.details)["clash"])
    return Dashboard(**found)
