"""The layout paper's figures, and the models on real layouts."""

import os
from pathlib import Path

import pytest

from bench.layouts import corpora

DATA = Path(os.environ["CHARTLORE_DATA"])


def test_the_stored_metrics_give_the_recomputed_figures(cli, tmp_path):
    result = cli(
        "layout", "fit", *corpora(DATA)["mv"], "--metrics", "stored", "-o", tmp_path / "m.json", "--json"
    ).json
    tests = {(test["a"], test["b"]): (round(test["chi2"], 2), test["df"]) for test in result["tests"]}
    assert tests["continent", "coordination"] == (17.81, 10)
    assert [tests["coordination", metric] for metric in ("mar", "topology", "waar")] == [
        (69.53, 40),
        (47.80, 10),
        (34.04, 35),
    ]
    assert tests["has_scivis", "topology"] == (4.08, 2)
    means = {one["given"].get("has_line"): round(one["mar"]["mean"], 3) for one in result["posteriors"]}
    assert (means["yes"], means["no"]) == (0.357, 0.436)


@pytest.mark.parametrize("name", ["mv", "dashboards"])
def test_factors_do_no_harm_and_real_layouts_beat_random_ones(cli, tmp_path, name):
    validation = cli("layout", "fit", *corpora(DATA)[name], "-o", tmp_path / "m.json", "--json").json[
        "validation"
    ]
    assert all(loss["pooled"] <= loss["ignoring"] for loss in validation["log_loss"].values())
    assert validation["beats_random_slicing"] >= 0.8
