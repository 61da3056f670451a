"""The Python package, with the command as its judge."""

import json
import re
import signal
import threading
import time

import altair as alt
import pandas as pd
import polars as pl
import pytest

import chartlore


@pytest.fixture(scope="module")
def bakery(root):
    return root / "examples/bakery.csv"


def test_learning_agrees_with_the_command(cli, example, tmp_path):
    printed = cli("learn", example, "-o", tmp_path / "theirs", "--max-rules", 3, "--seed", 4, "--json").json
    kb = chartlore.learn(example, max_rules=3, seed=4)
    kb.save(tmp_path / "ours")
    assert kb.summary == printed and chartlore.load(tmp_path / "ours").rules == kb.rules
    for name in ("soft.lp", "weights.lp", "report.html"):
        assert (tmp_path / "ours" / name).read_text() == (tmp_path / "theirs" / name).read_text()
    assert chartlore.evaluate(example, repeats=2) == cli("eval", example, "--repeats", 2, "--json").json


def test_advice_agrees_with_the_command(cli, root):
    charts = sorted(root.glob("examples/*.vl.json"))[:2]
    assert chartlore.rank(charts) == cli("rank", *charts, "--json").json
    assert chartlore.explain(*charts) == cli("explain", *charts, "--json").json
    gosling = root / "examples/peaks.gos.json"
    assert chartlore.lint(gosling) == cli("lint", gosling, "--fix", "--json").json[0]


@pytest.mark.parametrize(
    "read",
    [
        lambda path: path,
        lambda path: pd.read_csv(path, parse_dates=["day"]),
        lambda path: pl.read_csv(path, try_parse_dates=True),
    ],
)
def test_frames_give_what_their_file_does(cli, bakery, read):
    assert chartlore.schema(read(bakery)) == cli("schema", bakery, "--json").json
    printed = cli("recommend", bakery, "-f", "day", "-f", "loaves", "--forbid", "area", "--json").json
    charts = chartlore.recommend(read(bakery), ["day", "loaves"], forbid="area")
    assert [(chart.cost, chart.spec) for chart in charts] == [
        (chart["cost"], chart["spec"]) for chart in printed
    ]


def test_layouts_agree_with_the_command(cli, root, tmp_path):
    squeezed, samples = root / "examples/layouts/squeezed.json", root / "examples/layouts/samples.jsonl"
    layout = json.loads(squeezed.read_text())
    assert chartlore.layout.measure(layout) == cli("layout", "measure", squeezed, "--json").json
    assert chartlore.layout.check(layout) == cli("layout", "check", squeezed, "--json").json
    assert (
        chartlore.layout.fit(samples, tmp_path / "a.json")
        == cli("layout", "fit", samples, "-o", tmp_path / "b.json", "--json").json
    )
    assert (
        chartlore.layout.show(tmp_path / "a.json", team="north")
        == cli("layout", "show", "--model", tmp_path / "b.json", "--given", "team=north", "--json").json
    )
    printed = cli(
        "layout", "suggest", "--view", "map,line", "--focus", 2, "--coordination", "comparison", "--json"
    ).json
    assert [
        one.views for one in chartlore.layout.suggest(["map", "line"], focus=2, coordination="comparison")
    ] == [one["views"] for one in printed]


@pytest.mark.filterwarnings("error")
def test_altair_charts_are_charts(bakery):
    base = alt.Chart(pd.read_csv(bakery)).mark_point()
    plain, coloured = base.encode(x="loaves", y="shop"), base.encode(color="loaves", y="shop")
    assert [chart["index"] for chart in chartlore.rank([coloured, plain])] == [1, 0]
    kb = chartlore.learn([{"positive": coloured, "negative": plain}], holdout=0)
    assert [chart["index"] for chart in chartlore.rank([coloured, plain], kb=kb)] == [0, 1]


def test_results_display_in_a_notebook(bakery):
    kb = chartlore.learn([{"positive": {"style": "<b>"}, "negative": {"size": 1}}], holdout=0)
    assert kb.rules and "<b>" not in kb._repr_html_() and f"{kb.rules[0].weight:+}" in kb._repr_html_()
    charts = chartlore.recommend(bakery, "loaves", k=1)
    assert (
        charts._repr_html_().startswith("<iframe")
        and charts[0].spec in charts[0]._repr_mimebundle_().values()
    )


def test_errors_are_exceptions_and_notices_warnings(bakery):
    with pytest.raises(chartlore.InputError, match='did you mean "loaves"'):
        chartlore.recommend(bakery, "loafes")
    with pytest.raises(chartlore.InputError, match="pair 1"):
        chartlore.learn([{"positive": {"a": 1}}])
    with pytest.raises(TypeError, match="max_rule"):
        chartlore.learn([], max_rule=3)
    with pytest.warns(chartlore.Notice, match="counts as a diagram"):
        chartlore.layout.measure({"views": [{"type": "hologram", "x": 0, "y": 0, "w": 1, "h": 1}]})


def test_a_long_call_lets_other_threads_run_and_heeds_ctrl_c(example):
    """The signal comes from a Python thread, so it is only ever sent if the call has released the GIL."""

    def interrupt():
        time.sleep(0.3)
        signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt) as stopped:
        chartlore.evaluate(example, repeats=1000, method="paper")  # which would take an hour
    signal.signal(signal.SIGINT, previous)
    assert stopped.traceback[-1].name == "evaluate"


@pytest.mark.filterwarnings("ignore::chartlore.Notice")
def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    scope = {}
    for block in re.findall(r"^```python\n(.*?)^```", (root / "docs/python.md").read_text(), re.M | re.S):
        exec(block, scope)
    assert scope["charts"][0].spec["mark"] and (tmp_path / "kb/report.html").exists()
