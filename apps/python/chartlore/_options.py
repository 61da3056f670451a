"""The keywords of each function. `make reference` writes this. See docs/options.md."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from chartlore._inputs import Chart, FilePath, JsonLike, Rules, TableLike


class ReadingATableOptions(TypedDict, total=False):
    types: Mapping[str, Literal["number", "string", "boolean", "datetime"]] | None
    roles: (
        Mapping[
            str,
            Literal[
                "time",
                "calendar",
                "step",
                "longitude",
                "latitude",
                "place",
                "identifier",
                "category",
                "code",
                "ordered",
                "amount",
                "level",
                "share",
                "measure",
            ],
        ]
        | None
    )
    missing: str | Iterable[str] | None
    delimiter: str | None
    decimal_mark: Literal[".", ","] | None
    date_order: Literal["dmy", "mdy"] | None
    encoding: str | None
    sheet: str | None


class EveryCommandOptions(TypedDict, total=False):
    threads: int | None


class ThePapersMethodOptions(TypedDict, total=False):
    topics: int | None
    initial_size: int | None
    improvement_threshold: float | None
    variance_threshold: float | None
    metric_bound: float | None
    convergence_threshold: float | None
    convergence_count: int | None
    not_selected_count: int | None
    backward_iterations: int | None
    ablate: (
        Literal["relevance", "lda", "specificity", "dominance", "appearance", "difference", "gap", "ratio"]
        | Iterable[
            Literal[
                "relevance", "lda", "specificity", "dominance", "appearance", "difference", "gap", "ratio"
            ]
        ]
        | None
    )


class RecommendOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    k: int | None
    kb: Rules | None
    domain: FilePath | None
    task: str | None
    top: int | None
    require: str | Iterable[str] | None
    forbid: str | Iterable[str] | None
    partial: JsonLike | None
    near: Chart | None
    allow: FilePath | Iterable[FilePath] | None
    output: FilePath | None
    format: Literal["vega-lite", "svg", "png"] | Iterable[Literal["vega-lite", "svg", "png"]] | None
    inline: bool | None
    no_rows: bool | None
    html: FilePath | None
    force: bool | None


class DashboardOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    k: int | None
    title: str | None
    viewport: tuple[float, float] | None
    kb: Rules | None
    domain: FilePath | None
    model: FilePath | None
    output: FilePath | None
    no_rows: bool | None
    html: FilePath | None
    force: bool | None


class LintOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    data: TableLike | None
    stats: JsonLike | None
    task: str | None
    allow: FilePath | Iterable[FilePath] | None
    kb: Rules | None
    domain: FilePath | None
    project: FilePath | None
    soft: int | None
    fail_on: Literal["fault", "warning", "suggestion"] | None
    require_data: bool | None
    no_draw: bool | None
    taste: bool | None
    output: FilePath | None
    in_place: bool | None
    html: FilePath | None
    force: bool | None


class DrawOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    output: FilePath | None
    scale: float | None
    data: TableLike | None
    allow: FilePath | Iterable[FilePath] | None
    force: bool | None


class PairsOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    data: TableLike | None
    stats: JsonLike | None
    task: str | None
    allow: FilePath | Iterable[FilePath] | None
    output: FilePath | None
    force: bool | None
    domain: FilePath | None
    count: int | None
    depth: int | None
    labelled_only: bool | None
    seed: int | None


class RankOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    data: TableLike | None
    stats: JsonLike | None
    task: str | None
    allow: FilePath | Iterable[FilePath] | None
    kb: Rules | None
    domain: FilePath | None
    no_draw: bool | None


class ExplainOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    data: TableLike | None
    stats: JsonLike | None
    task: str | None
    allow: FilePath | Iterable[FilePath] | None
    kb: Rules | None
    domain: FilePath | None
    no_draw: bool | None
    html: FilePath | None
    force: bool | None


class SchemaOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    pass


class ConvertOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    data: TableLike | None
    stats: JsonLike | None
    task: str | None
    allow: FilePath | Iterable[FilePath] | None
    draw: bool | None


class LearnOptions(ThePapersMethodOptions, EveryCommandOptions, total=False):
    examples: Chart | Iterable[Chart] | None
    domain: FilePath | None
    draw: bool | None
    allow: FilePath | Iterable[FilePath] | None
    output: FilePath | None
    no_report: bool | None
    force: bool | None
    method: Literal["greedy", "paper"] | None
    base: Rules | None
    weights_only: bool | None
    max_rules: int | None
    long_list: bool | None
    derived_weight: float | None
    balance_sources: bool | None
    penalties_only: bool | None
    holdout: float | None
    seed: int | None
    trace: FilePath | None


class EvalOptions(ThePapersMethodOptions, EveryCommandOptions, total=False):
    examples: Chart | Iterable[Chart] | None
    domain: FilePath | None
    draw: bool | None
    allow: FilePath | Iterable[FilePath] | None
    splits: FilePath | None
    repeats: int | None
    leave_out: Literal["source", "seed", "table", "author"] | None
    against: Rules | None
    keep_weights: bool | None
    html: FilePath | None
    force: bool | None
    method: Literal["greedy", "paper"] | None
    base: Rules | None
    weights_only: bool | None
    max_rules: int | None
    long_list: bool | None
    derived_weight: float | None
    balance_sources: bool | None
    penalties_only: bool | None
    holdout: float | None
    seed: int | None


class AuditOptions(EveryCommandOptions, total=False):
    examples: Chart | Iterable[Chart] | None
    domain: FilePath | None
    draw: bool | None
    allow: FilePath | Iterable[FilePath] | None
    kb: Rules | None


class LabelOptions(EveryCommandOptions, total=False):
    output: FilePath | None
    source: str | None
    domain: FilePath | None
    allow: FilePath | Iterable[FilePath] | None
    all: bool | None
    shuffle: bool | None
    remote_data: bool | None
    port: int | None
    seed: int | None


class LayoutMeasureOptions(EveryCommandOptions, total=False):
    cell: str | None


class LayoutFitOptions(ReadingATableOptions, EveryCommandOptions, total=False):
    cell: str | None
    factors: TableLike | None
    by: str | Iterable[str] | None
    metrics: Literal["measured", "stored"] | None
    prior: float | None
    credit: str | None
    seed: int | None
    html: FilePath | None
    force: bool | None
