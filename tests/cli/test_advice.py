"""rank, explain, lint and recommend, with Vega-Lite and Vega as the judges."""

import json
import shutil

import pytest

REQUESTS = [
    [],
    ["-f", "loaves"],
    ["-f", "shop"],
    ["-f", "shop", "-f", "takings"],
    ["-f", "day", "-f", "loaves", "-f", "shop"],
    ["-f", "loaves", "-f", "takings", "-f", "weather", "--task", "value"],
    ["-f", "shop", "-f", "weather", "--require", "arc"],
    ["-f", "day", "-f", "loaves", "-f", "takings"],
    ["-f", "day", "-f", "takings", "-f", "shop", "--task", "share"],
]


@pytest.fixture(scope="module")
def bakery(root):
    return root / "examples" / "bakery.csv"


def test_recommendations_are_valid_draw_lint_clean_and_cost_the_same_read_back(cli, bakery, draw, tmp_path):
    charts = [
        chart
        for request in REQUESTS
        for chart in cli("recommend", bakery, *request, "-o", tmp_path, "--json").json
    ]
    assert len(charts) >= 30
    for chart, picture in zip(charts, draw([chart["spec"] for chart in charts]), strict=True):
        # Vega warns of a box plot's empty layer of outliers.
        warnings = [] if chart["summary"].startswith("boxplot") else picture["warnings"]
        assert (picture["valid"], warnings) == (True, []) and picture["marks"] > 0, chart["summary"]
    linted = cli("lint", *(chart["file"] for chart in charts), "--soft", 0, "--json").json
    assert [(result["cost"], result["faults"]) for result in linted] == [
        (chart["cost"], []) for chart in charts
    ]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (["takings"], "bar, x: takings in bins, y: count"),
        (["shop", "takings"], "bar, x: sum of takings, y: shop, with value labels"),
        (["shop", "temperature"], "bar, x: mean of temperature, y: shop, with value labels"),
        (["day", "loaves", "shop"], "line, x: day, y: loaves, color: shop"),
        (["loaves", "takings"], "point, x: loaves, y: takings, with a trend line"),
        (["loaves", "takings", "weather"], "point, x: loaves, y: takings, color: weather"),
    ],
)
def test_the_first_answer_is_the_usual_chart(cli, bakery, fields, expected):
    options = [word for field in fields for word in ("-f", field)]
    assert cli("recommend", bakery, *options, "-k", 1, "--json").json[0]["summary"] == expected


def test_hundreds_of_categories_get_no_legend(cli, write):
    path = write(
        "t.csv", "name,a,b\n" + "".join(f"n{i % 300},{i * 7 % 101}.5,{i * i % 89}.5\n" for i in range(900))
    )
    for chart in cli("recommend", path, "-f", "a", "-f", "b", "-f", "name", "--json").json:
        assert not any(f"{channel}: name" in chart["summary"] for channel in ("color", "shape", "size"))


def test_a_partial_spec_is_completed_and_keeps_what_it_says(cli, bakery, write):
    partial = write(
        "p.json", {"title": "Mine", "mark": "bar", "encoding": {"x": {"field": "weather", "title": "Sky"}}}
    )
    for chart in cli("recommend", bakery, "--from", partial, "-f", "loaves", "--json").json:
        spec = chart["spec"]
        assert (spec["title"], spec["mark"]["type"], spec["encoding"]["x"]["title"]) == ("Mine", "bar", "Sky")
        assert "loaves" in chart["summary"]


def test_writing_again_keeps_earlier_results(cli, bakery, write, tmp_path):
    edited = write("out/chart-1.vl.json", "edited")
    assert (
        cli("recommend", bakery, "-k", 1, "-o", tmp_path / "out", "--json")
        .json[0]["file"]
        .endswith("chart-2.vl.json")
    )
    assert edited.read_text() == "edited"


def test_rank_and_explain_agree(cli, root):
    charts = [root / "examples" / name for name in ("loaves-as-colour.vl.json", "loaves-by-day.vl.json")]
    ranking = cli("rank", *charts, "--json").json
    assert [entry["file"] for entry in ranking] == [str(charts[1]), str(charts[0])]
    alone = cli("explain", charts[0], "--json").json
    assert sum(rule["cost"] for rule in alone["rules"]) == alone["cost"] == ranking[1]["cost"]
    assert all(
        rule["evidence"]["pairs_for"] > 0 and len(rule["places"]) == rule["count"] for rule in alone["rules"]
    )
    both = cli("explain", *charts, "--json").json
    assert sum(rule["difference"] for rule in both["rules"]) == ranking[0]["cost"] - ranking[1]["cost"]
    assert all(rule["difference"] != 0 for rule in both["rules"])


def test_fix_mends_every_fault_and_keeps_the_rest(cli, root, bakery, draw, tmp_path):
    faulty = root / "examples" / "takings-with-faults.vl.json"
    faults = cli("lint", faulty, "--json", status=1).json[0]["faults"]
    assert {fault["rule"] for fault in faults} == {"unknown_field", "stacked_averages"}
    shutil.copy(bakery, tmp_path)
    cli("lint", faulty, "--fix", "-o", tmp_path / "fixed.json")
    assert cli("lint", tmp_path / "fixed.json").stdout.endswith("clean\n")
    before, after = (json.loads(path.read_text()) for path in (faulty, tmp_path / "fixed.json"))
    assert list(after) == list(before) and {**after, "encoding": None} == {**before, "encoding": None}
    assert draw([after], tmp_path)[0]["marks"] == 9


def quantity(field, **more):
    return {"field": field, "type": "quantitative", **more}


@pytest.mark.parametrize(
    ("rule", "mark", "encoding"),
    [
        ("text_on_continuous_scale", "point", {"x": quantity("g"), "y": quantity("v")}),
        ("log_through_zero", "point", {"x": quantity("v", scale={"type": "log"})}),
        ("negative_size", "point", {"x": {"field": "g"}, "size": quantity("v")}),
        ("channel_not_drawn", "tick", {"x": quantity("v"), "shape": {"field": "g"}}),
        ("shapes_for_quantity", "point", {"x": {"field": "g"}, "shape": quantity("v")}),
    ],
)
def test_each_fault_is_found_and_mended(cli, write, rule, mark, encoding):
    rows = [{"g": "a", "v": -1}, {"g": "b", "v": 5}, {"g": "c", "v": 7}]
    chart = write("c.json", {"data": {"values": rows}, "mark": mark, "encoding": encoding})
    [result] = cli("lint", chart, "--fix", "--json").json
    assert [fault["rule"] for fault in result["faults"]] == [rule]
    assert result["fixed"]["data"] == {"values": rows}
    cli("lint", write("fixed.json", result["fixed"]))


@pytest.mark.parametrize(
    "spec",
    [
        {
            "data": {"values": [{"b": 3}]},
            "mark": {"type": "bar", "orient": "horizontal"},
            "encoding": {"y": quantity("b")},
        },
        {"data": {"values": [{"b": "+5.5"}, {"b": "+1"}]}, "mark": "tick", "encoding": {"y": quantity("b")}},
    ],
)
def test_unusual_but_sound_charts_have_no_fault(cli, write, spec):
    assert cli("lint", write("c.json", spec), "--json").json[0]["faults"] == []


def test_remote_data_is_named_as_not_judged(cli, write):
    spec = {
        "data": {"url": "https://example.invalid/t.csv"},
        "mark": "tick",
        "encoding": {"x": quantity("v")},
    }
    chart = write("c.json", spec)
    assert "is not fetched" in cli("convert", chart, "--to", "facts").stderr
    linted = cli("lint", chart, "--json")
    assert linted.json[0]["not_judged"] == ["the marks, since https://example.invalid/t.csv is not fetched"]
    assert linted.stderr == "" and "clean" not in cli("lint", chart).stdout
