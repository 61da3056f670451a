"""Knowledge bases: learning, testing, loading and saving them."""

import html
import json
import os
from dataclasses import dataclass
from typing import NotRequired, TypedDict, Unpack

from chartlore import _core
from chartlore._engine import ask, run
from chartlore._inputs import Corpus, FilePath, HeldRules, Json
from chartlore._options import EvalOptions, LearnOptions


class Evaluation(TypedDict):
    accuracy: float
    interval: list[float]
    pairs: int
    splits: int
    rules: float
    by_source: Json
    by_split: list[Json]
    examples_first: NotRequired[Json]
    against: NotRequired[Json]
    difference: NotRequired[Json]


@dataclass(frozen=True)
class Rule:
    name: str
    description: str
    weight: int
    asp: str
    evidence: Json | None = None
    structure: Json | None = None
    title: str = ""
    terms: Json | None = None
    exception_to: str | None = None
    inherited: Json | None = None
    revised_by: int = 0
    written: bool = False


class KnowledgeBase(HeldRules):
    """Weighted rules. A chart costs the sum of the weights of all that it has, and lower is better."""

    def __init__(self, core: _core.Rules) -> None:
        super().__init__(core)
        manifest = json.loads(core.manifest)
        self.rules = tuple(Rule(**rule) for rule in manifest["rules"])
        self.summary: Json = manifest["origin"] or {}
        """What `chartlore learn --json` prints."""

    @property
    def report(self) -> str | None:
        """The text of report.html, if the rules were learned in this process."""
        return self._core.report or None

    def save(self, folder: FilePath) -> None:
        self._core.save(os.fspath(folder))

    def __repr__(self) -> str:
        return f"<KnowledgeBase of {len(self.rules)} rules>"

    def _repr_html_(self) -> str:
        accuracy = self.summary.get("holdout_accuracy")
        caption = f"{len(self.rules)} rules" + (
            "" if accuracy is None else f", {accuracy:.1%} right on pairs held out"
        )
        names = {rule.name for rule in self.rules}
        rows = "".join(self._rows(rule, 0) for rule in self.rules if rule.exception_to not in names)
        terms = {term: meaning for rule in self.rules for term, meaning in (rule.terms or {}).items()}
        glossary = "".join(f"<dt>{html.escape(term)}<dd>{html.escape(terms[term])}" for term in sorted(terms))
        header = '<tr><th>Weight<th style="text-align:left">Rule'
        return f"<table><caption>{caption}</caption>{header}{rows}</table><dl>{glossary}</dl>"

    def _rows(self, rule: Rule, depth: int) -> str:
        """The rule, and its exceptions beneath it."""
        title = html.escape(("Except: " if depth else "") + (rule.title or rule.name))
        cell = f'<td style="text-align:left;padding-left:{1 + 2 * depth}em"><b>{title}</b><br>'
        exceptions = (self._rows(other, depth + 1) for other in self.rules if other.exception_to == rule.name)
        return f"<tr><td>{rule.weight:+}{cell}{html.escape(rule.description)}" + "".join(exceptions)


def load(folder_or_name: FilePath) -> KnowledgeBase:
    """Loads a folder, or the built-in "general" or "genomics"."""
    return KnowledgeBase(_core.Rules.load(os.fspath(folder_or_name)))


def learn(corpus: Corpus = (), **options: Unpack[LearnOptions]) -> KnowledgeBase:
    """Learns from files of pairs, from dicts with a "positive" and a "negative" chart, or from `examples`."""
    result = run("learn", corpus=corpus, **options)
    kb = KnowledgeBase(result.rules)
    kb.summary = json.loads(result.take_json())
    return kb


def evaluate(corpus: Corpus = (), **options: Unpack[EvalOptions]) -> Evaluation:
    """Measures how well learned rules rank pairs that they have not seen."""
    result: Evaluation = ask("eval", corpus=corpus, **options)
    return result
