"""Chartlore's solver and statistics, held to scikit-learn and SciPy."""

import json
import random

import numpy as np
import pytest
from scipy import stats

from bench.linear_svc import Replay

EXACT = {"tol": 1e-12, "dual": False, "max_iter": 100_000}


@pytest.fixture(scope="module")
def noisy(portable, tmp_path_factory):
    """The example with uneven weights and a tenth of its labels reversed."""
    draw = random.Random(0)
    pairs = [json.loads(line) | {"weight": draw.uniform(0.5, 3)} for line in portable.splitlines()]
    for pair in draw.sample(pairs, len(pairs) // 10):
        pair["positive"], pair["negative"] = pair["negative"], pair["positive"]
    path = tmp_path_factory.mktemp("corpus") / "noisy.json"
    path.write_text(json.dumps(pairs))
    return path


@pytest.fixture(scope="module")
def replay(cli, noisy):
    trace = noisy.with_name("trace.json")
    options = ["--holdout", 0, "--backward-iterations", 600, "--trace", trace]
    cli("learn", noisy, "-o", noisy.with_name("kb"), "--method", "paper", *options)
    return Replay(json.loads(trace.read_text())[0])


def test_the_weights_are_those_of_linear_svc(replay):
    theirs = replay.fold_weights(replay.matrix(replay.trace["selected"]), **EXACT)
    np.testing.assert_allclose(replay.trace["fold_weights"], theirs, atol=1e-4)
    assert np.abs(theirs).max() > 0.1


def test_trials_score_as_with_linear_svc(replay):
    trials = [
        trial for number, trial in enumerate(replay.trials()) if number % 25 == 0 or trial[1]["accepted"]
    ]
    assert {len(trial["removed"]) for _, trial in trials} >= {0, 1, 2}
    for features, trial in trials:
        assert replay.score(replay.matrix(features), **EXACT) == pytest.approx(trial["score"], abs=1e-9)


def test_the_paired_test_is_nadeau_and_bengios(cli, example, tmp_path):
    draw = random.Random(1)
    pairs = len(example.read_text().splitlines())
    holdouts = [{"holdout": [f"{example.stem}#{i}" for i in draw.sample(range(pairs), 62)]} for _ in range(6)]
    (tmp_path / "splits.json").write_text(json.dumps(holdouts))
    cli("learn", example, "-o", tmp_path / "kb", "--max-rules", 2)
    result = cli(
        "eval", example, "--splits", tmp_path / "splits.json", "--against", tmp_path / "kb", "--json"
    ).json

    ours, theirs = (
        np.array([split["accuracy"] for split in run["by_split"]]) for run in (result, result["against"])
    )
    error = np.sqrt(np.var(ours - theirs, ddof=1) * (1 / 6 + 62 / (pairs - 62)))
    assert result["accuracy"] == pytest.approx(ours.mean())
    assert result["difference"]["interval"] == pytest.approx(
        stats.t.interval(0.95, 5, (ours - theirs).mean(), error)
    )
    assert result["difference"]["p"] == pytest.approx(2 * stats.t.sf(abs((ours - theirs).mean()) / error, 5))
