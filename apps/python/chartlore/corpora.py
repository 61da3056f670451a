"""Making, auditing and labelling pairs of charts."""

import json
from collections.abc import Iterable
from typing import Self, Unpack

from chartlore import _core
from chartlore._engine import ask, run
from chartlore._inputs import Chart, Corpus, FilePath, Json
from chartlore._options import AuditOptions, LabelOptions, PairsOptions


class Labelling:
    """The labelling page. It is served until this is closed or dropped."""

    def __init__(self, result: _core.Result) -> None:
        self._result = result
        served = json.loads(result.take_json())
        self.address: str = served["address"]
        self.labels: str = served["labels"]
        """The file that the answers are saved in."""

    def close(self) -> None:
        self._result.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Labelling at {self.address}>"


def pairs(charts: Chart | Iterable[Chart], **options: Unpack[PairsOptions]) -> list[Json]:
    """Pairs of charts that are one edit apart, as the lines of a corpus."""
    made: list[Json] = json.loads(run("pairs", charts=charts, **options).details)["pairs"]
    return made


def audit(corpus: Corpus = (), **options: Unpack[AuditOptions]) -> Json:
    """What a corpus can and cannot teach."""
    findings: Json = ask("audit", corpus=corpus, **options)
    return findings


def label(corpus: FilePath, **options: Unpack[LabelOptions]) -> Labelling:
    """Starts to serve the page on which a person judges pairs, and returns at once."""
    return Labelling(run("label", corpus=corpus, **options))
