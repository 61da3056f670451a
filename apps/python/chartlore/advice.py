"""Ranking, explaining, linting and recommending charts."""

import html
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict, Unpack

from chartlore import _core
from chartlore._frames import with_frame
from chartlore._inputs import (
    AltairChart,
    Chart,
    FilePath,
    Json,
    Reading,
    Table,
    between,
    check_options,
    plain,
    several,
)
from chartlore.knowledge import KnowledgeBase, core_of


class Judging(Reading, total=False):
    """The options of `chartlore rank`. By default the rules are the built-in for the charts' grammar."""

    kb: KnowledgeBase | FilePath
    data: Table
    task: str
    stats: Mapping[str, Any]
    domain: FilePath
    allow: FilePath | Iterable[FilePath]


class Ranked(TypedDict):
    file: str
    index: int
    cost: int
    faults: list[str]


class Lint(TypedDict):
    file: str
    cost: int
    faults: list[Json]
    suggestions: list[Json]
    fixed: Json | None


@dataclass(frozen=True)
class Recommendation:
    cost: int
    summary: str
    spec: Json = field(repr=False)
    edits: list[Json] = field(default_factory=list)

    def _repr_mimebundle_(self, **_: Any) -> Json:
        return {"application/vnd.vegalite.v5+json": self.spec, "text/plain": repr(self)}


class Recommendations(list[Recommendation]):
    """The best first. If there are none, `clash` says why."""

    def __init__(self, result: Json) -> None:
        super().__init__(Recommendation(**chart) for chart in result["charts"])
        self.clash: str = result["clash"]
        self._page: str = result["html"]

    def _repr_html_(self) -> str:
        if not self:
            return f"<p>Nothing fits: {html.escape(self.clash)}</p>"
        style = "width:100%;height:44rem;border:0"
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(self._page)}"></iframe>'


type Question = Callable[[str, _core.Rules | None, _core.Frame | None], str]


def ask(question: Question, charts: list[Chart], options: Judging, **more: Any) -> Any:
    check_options(options, Judging)
    arguments = {key: value for key, value in options.items() if key != "kb"}
    text, frame = with_frame(
        arguments | more | {"charts": charts, "allow": several(options.get("allow", ()))}
    )
    return json.loads(question(text, core_of(options.get("kb")), frame))


def rank(charts: Iterable[Chart], **options: Unpack[Judging]) -> list[Ranked]:
    """The charts' costs, cheapest first. `index` is a chart's position among those given."""
    ranking: list[Ranked] = ask(_core.rank, several(charts), options)
    return ranking


def explain(chart: Chart, other: Chart | None = None, **options: Unpack[Judging]) -> Json:
    """The rules behind a chart's cost, or those that separate it from another."""
    explanation: Json = ask(_core.explain, [chart] if other is None else [chart, other], options)
    return explanation


def lint(chart: Chart, *, soft: int = 3, **options: Unpack[Judging]) -> Lint:
    """What is wrong or weak in a chart, and the spec with all of that `fixed`."""
    spec = plain(chart)
    text = None if isinstance(spec, str) else json.dumps(spec)
    found: Lint = ask(_core.lint, [spec], options, soft=between("soft", soft, 0, 100), text=text)
    return found


def recommend(
    table: Table,
    fields: str | Iterable[str] = (),
    *,
    k: int = 5,
    kb: KnowledgeBase | FilePath | None = None,
    task: str | None = None,
    require: str | Iterable[str] = (),
    forbid: str | Iterable[str] = (),
    partial: Mapping[str, Any] | AltairChart | None = None,
    near: Chart | None = None,
    **reading: Unpack[Reading],
) -> Recommendations:
    """The best Vega-Lite charts of some fields. With none, an overview of the table."""
    check_options(reading, Reading)
    arguments = {
        **reading,
        "data": table,
        "fields": [str(name) for name in several(fields)],
        "k": between("k", k, 1, 200),
        "task": task,
        "require": several(require),
        "forbid": several(forbid),
        "partial": partial,
        "charts": [] if near is None else [near],
    }
    text, frame = with_frame(arguments)
    return Recommendations(json.loads(_core.recommend(text, core_of(kb), frame)))


def schema(table: Table, **reading: Unpack[Reading]) -> Json:
    """A table's fields, with their types and Draco's statistics."""
    check_options(reading, Reading)
    described: Json = json.loads(_core.schema(*with_frame({**reading, "data": table})))
    return described
