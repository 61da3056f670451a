"""Holdout accuracy on the perception corpus, beside Draco 2's."""

import json
import random
import tempfile
from pathlib import Path

from bench.draco_counts import DracoCounts
from bench.harness import PARTS, Json, Setting, accuracy_on, chartlore, is_in, percent, print_table

DRACO = "Draco 2, its own counts and LinearSVC"
DRACO_CORRECTED = "Draco 2 through `--against`, with `unqiue` corrected"


def row(name: str, evaluation: Json) -> list[str]:
    most = max(split["rules"] for split in evaluation["by_split"])
    return [
        name,
        f"{evaluation['rules']:.0f} ({most})",
        *(percent(accuracy_on(part, evaluation)) for part in PARTS),
    ]


def print_lead(evaluation: Json) -> None:
    if lead := evaluation.get("difference"):
        low, high = map(percent, lead["interval"])
        print(
            f"Its lead over corrected Draco 2: {percent(lead['mean'])} ({low} to {high}), p = {lead['p']:.2g}"
        )


def evaluate_on(holdouts: list[set[str]], setting: Setting, *options: object) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        splits = Path(folder) / "splits.json"
        splits.write_text(json.dumps([{"holdout": sorted(holdout)} for holdout in holdouts]))
        return chartlore("eval", setting.pairs, "--splits", splits, *options).result


def report_splits(setting: Setting, draco: DracoCounts, against: list[object]) -> None:
    def evaluate(*options: object) -> Json:
        return chartlore("eval", setting.pairs, "--splits", setting.splits, *options).result

    default = evaluate(*against)
    rows = [
        row("Chartlore", default),
        row("Chartlore, `--long-list`", evaluate("--long-list")),
        row("Chartlore, `--balance-sources`", evaluate("--balance-sources")),
        row("Chartlore, `--method paper`", evaluate("--method", "paper")),
        [DRACO, "151", *map(percent, draco.accuracies(setting.holdouts()).values())],
    ]
    if against:
        rows.append(row(DRACO_CORRECTED, default["against"]))
        rows.append(row("Chartlore, `--base` Draco 2", evaluate("--base", setting.draco_rules)))
    print_table("Holdout accuracy (%) over the given splits", ["Learner", "Rules (most)", *PARTS], rows)
    print("\n95% interval of Chartlore's accuracy: {} to {}".format(*map(percent, default["interval"])))
    print_lead(default)


def report_fresh_splits(setting: Setting, draco: DracoCounts, against: list[object]) -> None:
    """Twenty splits are few, so here are fifty more of the same shape."""
    draw = random.Random(99)
    baseline, others = ([pair for pair in draco.ids if is_in(part, pair)] for part in ("Baseline", "Zeng+"))
    holdouts = [set(draw.sample(baseline, 184) + draw.sample(others, 23)) for _ in range(50)]
    default = evaluate_on(holdouts, setting, *against)
    rows = [
        row("Chartlore", default),
        [DRACO, "151", *map(percent, draco.accuracies(holdouts).values())],
    ]
    if against:
        rows.append(row(DRACO_CORRECTED, default["against"]))
    print_table("Holdout accuracy (%) over 50 further splits", ["Learner", "Rules (most)", *PARTS], rows)
    print_lead(default)


def report_unseen_tables(setting: Setting, against: list[object]) -> None:
    def evaluate(*options: object) -> Json:
        return chartlore("eval", setting.pairs, "--leave-out", "table", *options).result

    default = evaluate(*against)
    rows = [row("Chartlore", default), row("Chartlore, `--long-list`", evaluate("--long-list"))]
    if against:
        rows.append(row(DRACO_CORRECTED, default["against"]))
    title = f"Accuracy (%) on tables that were not learned from, in {default['splits']} splits"
    print_table(title, ["Learner", "Rules (most)", *PARTS], rows)
    print_lead(default)


def report_length(setting: Setting) -> None:
    with tempfile.TemporaryDirectory() as folder:
        kb = Path(folder) / "kb"
        chartlore("learn", setting.pairs, "--holdout", 0, "--no-report", "-o", kb)
        rules = json.loads((kb / "kb.json").read_text())["rules"]
    words = [len(rule["description"].split()) for rule in rules]
    short = sum(count <= 20 for count in words)
    print(f"\nFrom all the pairs: {len(words)} rules, {short} within 20 words, the longest {max(words)}")


def report_unseen_studies(setting: Setting, draco: DracoCounts, against: list[object]) -> None:
    plain = evaluate_on(draco.studies(), setting, *against)
    strict = chartlore("eval", setting.pairs, "--leave-out", "source", *against).result
    rows = [
        ["Chartlore", *(percent(accuracy_on("Zeng+", result)) for result in (plain, strict))],
        [DRACO, percent(draco.accuracies(draco.studies())["Zeng+"]), ""],
    ]
    if against:
        rows.append(
            [
                DRACO_CORRECTED,
                *(percent(accuracy_on("Zeng+", result["against"])) for result in (plain, strict)),
            ]
        )
    header = ["Learner", "The study left out", "Its pairs' copies in other studies too"]
    print_table("Accuracy (%) on Zeng+ studies that were not learned from", header, rows)


def report(setting: Setting) -> None:
    draco = DracoCounts(setting)
    against: list[object] = ["--against", setting.draco_rules] if setting.draco else []
    report_splits(setting, draco, against)
    report_fresh_splits(setting, draco, against)
    report_unseen_tables(setting, against)
    report_unseen_studies(setting, draco, against)
    report_length(setting)
