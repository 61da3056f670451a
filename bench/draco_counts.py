"""Draco 2 as it learns: its own counts of its 151 rules, and weights from LinearSVC."""

import json

import numpy as np

from bench import linear_svc
from bench.harness import PARTS, Setting, is_in


class DracoCounts:
    def __init__(self, setting: Setting) -> None:
        counts = json.loads((setting.perception / "draco2-counts.json").read_text())
        rules = sorted({rule for pair in counts.values() for side in pair.values() for rule in side})
        self.ids = list(counts)
        self.differences = np.array(
            [
                [pair["negative"].get(rule, 0) - pair["positive"].get(rule, 0) for rule in rules]
                for pair in counts.values()
            ],
            dtype=float,
        )

    def accuracies(self, holdouts: list[set[str]], trained_on: str = "All") -> dict[str, float]:
        """The accuracy on each part of the corpus, over all the holdouts' pairs."""
        parts = {part: np.array([is_in(part, pair) for pair in self.ids]) for part in PARTS}
        credits: dict[str, list[float]] = {part: [] for part in PARTS}
        for holdout in holdouts:
            held = np.array([pair in holdout for pair in self.ids])
            credit = linear_svc.credit(
                self.differences @ linear_svc.fit(self.differences[~held & parts[trained_on]])
            )
            for part in PARTS:
                credits[part].extend(credit[held & parts[part]])
        return {part: float(np.mean(credits[part])) for part in PARTS}

    def studies(self) -> list[set[str]]:
        sources = sorted({pair.split("#")[0] for pair in self.ids})
        return [{pair for pair in self.ids if pair.startswith(source + "#")} for source in sources]
