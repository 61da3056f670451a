"""Holdout accuracy on pairs that are all numbers, beside scikit-learn's boosted trees and a neural ranker."""

import json
import random
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.neural_network import MLPClassifier

from bench.harness import Setting, chartlore, percent, print_table

FOLDS = 5
REPEATS = 4
PROPERTIES = ("nbar", "width", "bandwidth")

type Matrix = NDArray[np.float64]


def holdouts_of(pairs: Matrix, seed: int) -> list[list[int]]:
    """Folds in which the copies of a pair, reversed or not, stay together."""
    families = [tuple(sorted(map(tuple, pair))) for pair in pairs.tolist()]
    distinct = sorted(set(families))
    draw = random.Random(seed)
    holdouts = []
    for _ in range(REPEATS):
        draw.shuffle(distinct)
        for fold in range(FOLDS):
            held = set(distinct[fold::FOLDS])
            holdouts.append([index for index, family in enumerate(families) if family in held])
    return holdouts


def side_by_side(first: Matrix, second: Matrix) -> Matrix:
    return np.hstack([first, second, first - second])


def credits(
    model: HistGradientBoostingClassifier | MLPClassifier, pairs: Matrix, holdout: list[int]
) -> Matrix:
    """The model learns which of two charts wins, from both orders, and is asked in both."""
    training = np.delete(pairs, holdout, axis=0)
    scaled = (pairs - training.mean(axis=(0, 1))) / training.std(axis=(0, 1))
    right, wrong = side_by_side(scaled[:, 0], scaled[:, 1]), side_by_side(scaled[:, 1], scaled[:, 0])
    rows = np.vstack([np.delete(side, holdout, axis=0) for side in (right, wrong)])
    model.fit(rows, np.repeat([1, 0], len(training)))
    lead = model.predict_proba(right[holdout])[:, 1] - model.predict_proba(wrong[holdout])[:, 1]
    return np.asarray((np.sign(lead) + 1) / 2)


def report(setting: Setting, seed: int = 0) -> None:
    corpus = setting.data / "bar-layouts" / "pairs.jsonl"
    pairs = np.array(
        [
            [[pair[side][name] for name in PROPERTIES] for side in ("positive", "negative")]
            for pair in map(json.loads, corpus.read_text().splitlines())
        ]
    )
    holdouts = holdouts_of(pairs, seed)
    with tempfile.TemporaryDirectory() as folder:
        splits = Path(folder) / "splits.json"
        splits.write_text(
            json.dumps([{"holdout": [f"pairs#{index}" for index in held]} for held in holdouts])
        )
        ours = chartlore("eval", corpus, "--splits", splits).result
    peers = {
        "Boosted trees": HistGradientBoostingClassifier(max_depth=3, learning_rate=0.05, random_state=0),
        "A neural ranker": MLPClassifier((16,), alpha=1, max_iter=1000, random_state=0),
    }
    rows = [[f"Chartlore, {ours['rules']:.0f} rules", percent(ours["accuracy"])]]
    for name, model in peers.items():
        rows.append(
            [name, percent(float(np.concatenate([credits(model, pairs, held) for held in holdouts]).mean()))]
        )
    print_table("Holdout accuracy (%) on bar layouts", ["Learner", "Accuracy"], rows)
