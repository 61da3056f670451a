"""The layout commands, with SciPy as the judge of their statistics."""

import copy
import json
import xml.etree.ElementTree as ET
from collections import Counter

import numpy as np
import pytest
from scipy import stats


def view(kind, x, y, w, h):
    return {"type": kind, "x": x, "y": y, "w": w, "h": h}


def panel(kind, x, y, w, h, **rest):
    return {"type": kind, "gridPos": {"h": h, "w": w, "x": x, "y": y}, **rest}


GRAFANA = {
    "title": "Shop",
    "panels": [
        panel("stat", 0, 0, 3, 6, title="<b>Sales</b> & more"),
        panel("timeseries", 3, 0, 21, 6, targets=[{"expr": "up"}]),
        panel(
            "row",
            0,
            6,
            24,
            1,
            collapsed=True,
            panels=[panel("table", 0, 40, 20, 9), panel("piechart", 20, 40, 4, 9)],
        ),
        panel("row", 0, 7, 24, 1, collapsed=False, panels=[]),
        panel("timeseries", 0, 8, 24, 8),
    ],
}


@pytest.fixture
def measure(cli, write):
    return lambda layout, *options: (
        cli("layout", "measure", write("layout.json", layout), "--json", *options).json
    )


def test_the_metrics_follow_the_equations(measure):
    found = measure({"views": [view("line", 0, 0, 12, 4), view("Bar", 0, 3.8, 8, 2)]})
    assert found == {"views": 2, "mar": 0.75, "waar": 3.25, "topology": "vertical", "types": ["line", "bar"]}
    squares = {"views": [view("map", 0, 0, 4, 4), view("map", 4.5, 0, 4, 4)]}
    assert (measure(squares)["topology"], measure(squares)["waar"]) == ("horizontal", 1)
    assert measure(squares | {"cell": "80:40"})["waar"] == measure(squares, "--cell", 2)["waar"] == 2


def test_a_box_with_no_area_is_refused_by_name(cli, write):
    layout = write(
        "flat.json", {"views": [view("map", 0, 0, 1, 1), view("line", 1, 0, 3, 0) | {"name": "Load"}]}
    )
    assert (
        'at /views/1: view 2 (line, "Load") has no area' in cli("layout", "measure", layout, status=2).stderr
    )


def test_other_grammars_are_measured(measure, root):
    assert measure(GRAFANA)["types"] == ["text", "line", "table", "circle", "line"]
    assert measure(GRAFANA)["mar"] == pytest.approx(8 / 23)
    found = measure(json.loads((root / "recipes/genomics/two-circos.gos.json").read_text()))
    assert (found["types"], found["topology"]) == (["circle", "circle", "line", "bar"], "hybrid")


@pytest.fixture(scope="module")
def fitted(cli, root, tmp_path_factory):
    samples, model = root / "examples/layouts/samples.jsonl", tmp_path_factory.mktemp("model") / "model.json"
    result = cli("layout", "fit", samples, "--prior", 0.5, "-o", model, "--json").json
    measured = cli("layout", "measure", samples, "--json").json
    return result, model, [json.loads(line) | own for line, own in zip(samples.open(), measured, strict=True)]


def test_the_tests_are_scipys(fitted):
    result, _, layouts = fitted
    for a, b in [("coordination", "team"), ("coordination", "topology"), ("team", "topology")]:
        table = stats.contingency.crosstab([one[a] for one in layouts], [one[b] for one in layouts]).count
        theirs = stats.chi2_contingency(table, correction=False)
        ours = next(test for test in result["tests"] if (test["a"], test["b"]) == (a, b))
        assert (ours["chi2"], ours["df"], ours["p"]) == pytest.approx(
            (theirs.statistic, theirs.dof, theirs.pvalue)
        )
        assert (ours["log10_bayes_factor"] > 2) == (theirs.pvalue < 1e-6)


def test_the_posterior_is_equation_7_with_beta_intervals(cli, fitted):
    _, model, layouts = fitted
    options = ["--model", model, "--coordination", "Focus & Context", "--given", "team=north", "--json"]
    bins = cli("layout", "show", *options).json["topology"]["posterior"]["bins"]
    seen = Counter(
        one["topology"] for one in layouts if (one["coordination"], one["team"]) == ("focus+context", "north")
    )
    alpha = np.array([0.5 + seen[entry["bin"]] for entry in bins])
    assert seen and [entry["p"] for entry in bins] == pytest.approx(alpha / alpha.sum())
    np.testing.assert_allclose(
        [entry["interval"] for entry in bins],
        np.transpose(stats.beta.interval(0.95, alpha, alpha.sum() - alpha)),
    )


def test_pooling_finds_the_factor_that_matters(fitted):
    result = fitted[0]
    assert list(result["pooling"]["topology"]) == ["coordination"]
    assert result["validation"]["log_loss"]["topology"]["pooled"] < 0.2


def test_models_are_versioned_and_other_files_are_safe(cli, root, fitted, write):
    newer = write("newer.json", json.loads(fitted[1].read_text()) | {"format": 2})
    assert "format 2 is newer" in cli("layout", "show", "--model", newer, status=2).stderr
    notes = write("notes.json", "my notes")
    cli("layout", "fit", root / "examples/layouts/samples.jsonl", "-o", notes, status=2)
    assert notes.read_text() == "my notes"


def test_check_names_what_is_unusual(cli, root):
    squeezed, even = (
        cli("layout", "check", root / f"examples/layouts/{name}.json", "--json").json
        for name in ("squeezed", "even")
    )
    assert {("mar", None), ("shape", 2)} <= {
        (found["subject"], found.get("view")) for found in squeezed["unusual"]
    }
    assert even["unusual"] == [] and squeezed["percentile"] < 0.1 < even["percentile"]


def test_charts_to_compare_get_equal_room(cli):
    best = cli("layout", "suggest", "--view", "line,line", "--coordination", "comparison", "--json").json[0]
    assert best["mar"] == 0.5


def test_grafana_gets_new_positions_and_nothing_else(cli, write, measure, tmp_path):
    def without_positions(dashboard):
        dashboard = copy.deepcopy(dashboard)
        for one in [*dashboard["panels"], *dashboard["panels"][2]["panels"]]:
            if one["type"] != "row":
                del one["gridPos"]
        dashboard["panels"][2]["panels"].sort(key=lambda one: one["type"])
        return dashboard

    suggestions = cli("layout", "suggest", write("shop.json", GRAFANA), "-o", tmp_path / "out", "--json").json
    for suggestion in suggestions:
        assert without_positions(suggestion["spec"]) == without_positions(GRAFANA)
        assert measure(suggestion["spec"])["waar"] == pytest.approx(suggestion["waar"])
        places = [
            (one["gridPos"]["y"], one["gridPos"]["x"]) for one in suggestion["spec"]["panels"][2]["panels"]
        ]
        assert places == sorted(places) and places[0] == (40, 0)
    assert len({json.dumps(suggestion["spec"]) for suggestion in suggestions}) == len(suggestions) > 2
    assert "<b>Sales</b> & more" in list(ET.parse(tmp_path / "out/layout-1.svg").getroot().itertext())


def test_a_rearranged_concatenation_draws_the_same_marks(cli, root, write, draw):
    def chart(mark, x, kind):
        return {
            "mark": mark,
            "encoding": {"x": {"field": x, "type": kind}, "y": {"field": "loaves", "type": "quantitative"}},
        }

    inner = {
        "data": {"url": "bakery.csv"},
        "hconcat": [chart("line", "day", "temporal"), chart("bar", "shop", "nominal")],
    }
    spec = {
        "title": "Loaves",
        "vconcat": [inner, chart("point", "takings", "quantitative") | {"data": inner["data"]}],
    }
    suggestions = cli(
        "layout", "suggest", write("concat.json", spec), "--viewport", "1200x700", "--json"
    ).json
    before, *after = draw([spec, *(suggestion["spec"] for suggestion in suggestions)], root / "examples")
    assert [(picture["valid"], picture["marks"]) for picture in after] == [(True, before["marks"])] * 5
    assert all(suggestion["spec"]["title"] == "Loaves" for suggestion in suggestions)
    inner["resolve"] = {"scale": {"y": "shared"}}
    assert (
        "at /vconcat/0: a new arrangement has no place"
        in cli("layout", "suggest", write("concat.json", spec), status=2).stderr
    )


def test_a_layout_is_usual_in_a_model_of_itself(cli, root, tmp_path):
    even, model = root / "examples/layouts/even.json", tmp_path / "model.json"
    cli("layout", "fit", even, "-o", model)
    assert cli("layout", "check", even, "--model", model, "--json").json["percentile"] == 1
