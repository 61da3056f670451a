"""The synthesis paper's experiments: its Tables 3, 4 and 5, and the likeness of its runs."""

import json
import math
import tempfile
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from bench.draco_counts import DracoCounts
from bench.harness import PARTS, Json, Setting, chartlore, is_in, percent, print_table

# The paper used one split. Each further one costs 27 runs.
SPLITS = 3
METRICS = ("relevance", "lda", "specificity", "dominance", "appearance", "difference", "gap", "ratio")


class Outcome(NamedTuple):
    """One run of the paper's method."""

    split: int
    selected_on: str
    variant: str  # "none", an ablated metric, or "base"
    weights: dict[str, int]  # by the rule's sentence
    summary: Json
    as_learned: dict[str, float]  # holdout accuracy on each part
    refitted: dict[str, float]  # for the variant "none", with weights from that part's training pairs


class Laboratory:
    """One split of the corpus, written out as a corpus for each part and side."""

    def __init__(self, setting: Setting, split: int, folder: Path) -> None:
        self.split = split
        self.folder = folder
        holdout = setting.holdouts()[split]
        pairs = {
            f"{file.stem}#{index}": pair
            for file in sorted(setting.pairs.glob("*.json"))
            for index, pair in enumerate(json.loads(file.read_text()))
        }
        for part in PARTS:
            for side in ("training", "holdout"):
                chosen = [
                    pair
                    for i, pair in pairs.items()
                    if is_in(part, i) and (i in holdout) == (side == "holdout")
                ]
                (folder / f"{part}-{side}.json").write_text(json.dumps(chosen))

    def learn(self, part: str, kb: str, *options: object) -> Json:
        corpus = self.folder / f"{part}-training.json"
        return chartlore("learn", corpus, "-o", self.folder / kb, "--holdout", 0, *options).result

    def accuracy(self, part: str, kb: str) -> float:
        audit = chartlore("audit", self.folder / f"{part}-holdout.json", "--kb", self.folder / kb).result
        return float(audit["kb"]["accuracy"])

    def refitted_accuracy(self, part: str, kb: str) -> float:
        """`eval --against` learns a rival's weights afresh. Its own rules do not matter here."""
        sides = [self.folder / f"{part}-{side}.json" for side in ("training", "holdout")]
        held_out = range(len(json.loads(sides[1].read_text())))
        splits = self.folder / "splits.json"
        splits.write_text(json.dumps([{"holdout": [f"{sides[1].stem}#{index}" for index in held_out]}]))
        evaluation = chartlore(
            "eval", *sides, "--splits", splits, "--max-rules", 1, "--against", self.folder / kb
        )
        return float(evaluation.result["against"]["accuracy"])

    def run(self, part: str, variant: str, *options: object) -> Outcome:
        summary = self.learn(part, "kb", "--method", "paper", *options)
        rules = json.loads((self.folder / "kb" / "kb.json").read_text())["rules"]
        as_learned = {test: self.accuracy(test, "kb") for test in PARTS}
        refitted = {test: self.refitted_accuracy(test, "kb") for test in PARTS if variant == "none"}
        weights = {rule["description"]: rule["weight"] for rule in rules}
        return Outcome(self.split, part, variant, weights, summary, as_learned, refitted)


def run_all(setting: Setting) -> list[Outcome]:
    variants: dict[str, list[object]] = {"none": []} | {metric: ["--ablate", metric] for metric in METRICS}
    if setting.draco:
        variants["base"] = ["--base", setting.draco_rules]
    outcomes = []
    for split in range(SPLITS):
        with tempfile.TemporaryDirectory() as folder:
            laboratory = Laboratory(setting, split, Path(folder))
            outcomes += [
                laboratory.run(part, name, *options) for part in PARTS for name, options in variants.items()
            ]
    return outcomes


def report_accuracy(outcomes: list[Outcome], setting: Setting) -> None:
    draco = DracoCounts(setting)
    variants = list(dict.fromkeys(outcome.variant for outcome in outcomes))
    rows = []
    for test in PARTS:
        for part in PARTS:
            runs = {
                name: [o for o in outcomes if (o.selected_on, o.variant) == (part, name)] for name in variants
            }
            peer = draco.accuracies(setting.holdouts()[:SPLITS], trained_on=part)[test]
            refitted = mean(o.refitted[test] for o in runs["none"])
            scores = [mean(o.as_learned[test] for o in runs[name]) for name in variants]
            rows.append([test, part, *map(percent, [peer, refitted, *scores])])
    header = ["Test", "Selected on", "Draco 2", "none, refitted", *variants]
    print_table(
        "Tables 3 and 5: holdout accuracy (%) by ablated metric, or from Draco 2 as the base", header, rows
    )


def report_common_rules(outcomes: list[Outcome]) -> None:
    rows = []
    for rule, count in Counter(rule for outcome in outcomes for rule in outcome.weights).most_common(10):
        weight = mean(outcome.weights[rule] for outcome in outcomes if rule in outcome.weights)
        rows.append([rule, count, "prefer" if weight < 0 else "avoid"])
    print_table(f"Table 4: the commonest rules in {len(outcomes)} runs", ["Rule", "Runs", "Direction"], rows)


def cosine(a: dict[str, int], b: dict[str, int]) -> float:
    return (
        sum(weight * b.get(rule, 0) for rule, weight in a.items())
        / math.hypot(*a.values())
        / math.hypot(*b.values())
    )


def report_likeness(outcomes: list[Outcome]) -> None:
    cosines: dict[tuple[str, str], list[float]] = {}
    for a, b in combinations(outcomes, 2):
        if a.split == b.split:
            cosines.setdefault((a.selected_on, b.selected_on), []).append(cosine(a.weights, b.weights))
    rows = [[*parts, *(f"{f(values):.2f}" for f in (min, mean, max))] for parts, values in cosines.items()]
    print_table(
        "Cosine similarity of two runs on one split", ["One on", "Other on", "Least", "Mean", "Most"], rows
    )

    rows = []
    for part in PARTS:
        runs = [outcome.summary for outcome in outcomes if outcome.selected_on == part]
        sizes = [run["rules"] for run in runs]
        means = [f"{mean(run[key] for run in runs):,.0f}" for key in ("candidates", "trials", "rules")]
        rows.append([part, *means, f"{min(sizes)} to {max(sizes)}"])
    print_table("The size of a run", ["Selected on", "Candidates", "Trials", "Rules", "Range of rules"], rows)


def report(setting: Setting) -> None:
    outcomes = run_all(setting)
    report_accuracy(outcomes, setting)
    mined = [outcome for outcome in outcomes if outcome.variant != "base"]
    report_common_rules(mined)
    report_likeness(mined)
