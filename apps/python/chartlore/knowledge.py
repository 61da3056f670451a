"""Knowledge bases: learning, testing, loading and saving them."""

import html
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict, Unpack

from chartlore import _core
from chartlore._inputs import FilePath, Json, between, check_options, encoded, several

type Corpus = FilePath | Iterable[FilePath] | Iterable[Mapping[str, Any]]


class Learning(TypedDict, total=False):
    """The options of `chartlore learn`, with the same defaults."""

    method: Literal["greedy", "paper"]
    domain: FilePath | None
    max_rules: int | None
    holdout: float
    seed: int
    balance_sources: bool
    penalties_only: bool
    allow: FilePath | Iterable[FilePath]


DEFAULTS: Learning = {
    "method": "greedy",
    "domain": None,
    "max_rules": None,
    "holdout": 0.15,
    "seed": 0,
    "balance_sources": False,
    "penalties_only": False,
    "allow": (),
}


class Evaluation(TypedDict):
    accuracy: float
    interval: list[float]
    pairs: int
    splits: int
    rules: float
    by_source: Json
    by_split: list[Json]
    against: NotRequired[Json]
    difference: NotRequired[Json]


@dataclass(frozen=True)
class Rule:
    name: str
    description: str
    weight: int
    asp: str
    evidence: Json | None = None


class KnowledgeBase:
    """Weighted rules. A chart costs the sum of the weights of all that it has, and lower is better."""

    def __init__(self, core: _core.Rules) -> None:
        manifest = json.loads(core.manifest)
        self._core = core
        self.rules = tuple(Rule(**rule) for rule in manifest["rules"])
        self.summary: Json = manifest["origin"] or {}
        """What `chartlore learn --json` prints."""

    @property
    def report(self) -> str | None:
        """The text of report.html, if the rules were learned in this process."""
        return self._core.report or None

    def save(self, folder: FilePath) -> None:
        _core.save(encoded(folder), self._core)

    def __repr__(self) -> str:
        return f"<KnowledgeBase of {len(self.rules)} rules>"

    def _repr_html_(self) -> str:
        accuracy = self.summary.get("holdout_accuracy")
        caption = f"{len(self.rules)} rules" + (
            "" if accuracy is None else f", {accuracy:.1%} right on pairs held out"
        )
        rows = "".join(
            f'<tr><td>{rule.weight:+}<td style="text-align:left">{html.escape(rule.description)}'
            for rule in self.rules
        )
        return (
            f'<table><caption>{caption}</caption><tr><th>Weight<th style="text-align:left">Rule{rows}</table>'
        )


def load(folder_or_name: FilePath) -> KnowledgeBase:
    """Loads a folder, or the built-in "general" or "genomics"."""
    return KnowledgeBase(_core.load(encoded(folder_or_name)))


def core_of(kb: KnowledgeBase | FilePath | None) -> _core.Rules | None:
    return None if kb is None else (kb if isinstance(kb, KnowledgeBase) else load(kb))._core


def arguments_of(corpus: Corpus, options: Learning) -> Json:
    check_options(options, Learning)
    chosen = DEFAULTS | options
    between("holdout", chosen["holdout"], 0, 0.9)
    between("seed", chosen["seed"], 0, 2**63)
    if chosen["max_rules"] is not None:
        between("max_rules", chosen["max_rules"], 1, 2000)
    return {"corpus": several(corpus), **chosen, "allow": several(chosen["allow"])}


def learn(
    corpus: Corpus, *, base: KnowledgeBase | FilePath | None = None, **options: Unpack[Learning]
) -> KnowledgeBase:
    """Learns from files of pairs, or from dicts with a "positive" and a "negative" chart."""
    return KnowledgeBase(_core.learn(encoded(arguments_of(corpus, options)), core_of(base)))


def evaluate(
    corpus: Corpus,
    *,
    repeats: int = 10,
    splits: FilePath | None = None,
    leave_out: Literal["source", "seed"] | None = None,
    against: KnowledgeBase | FilePath | None = None,
    **options: Unpack[Learning],
) -> Evaluation:
    """Measures how well learned rules rank pairs that they have not seen."""
    if leave_out not in (None, "source", "seed"):
        raise _core.InputError(f'error: cannot leave out {leave_out!r}; give "source" or "seed"')
    how = {"repeats": between("repeats", repeats, 1, 1000), "splits": splits, "leave_out": leave_out}
    result: Evaluation = json.loads(
        _core.evaluate(encoded(arguments_of(corpus, options) | how), core_of(against))
    )
    return result
