"""The Python package, with the command as its judge."""

import itertools
import json
import pickle
import re
import signal
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import altair as alt
import pandas as pd
import polars as pl
import pytest

import chartlore
from chartlore._engine import OPERATIONS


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


def test_every_operation_has_a_function():
    for operation in OPERATIONS:
        *family, name = operation.replace("eval", "evaluate").split()
        assert callable(getattr(chartlore.layout if family else chartlore, name))


def test_pairs_convert_and_audit_agree_with_the_command(
    cli, root, example, read_lines, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    chart = root / "examples/loaves-by-day.vl.json"
    cli("pairs", chart, "--count", 6, "--seed", 2, "-o", "pairs.jsonl")
    assert chartlore.pairs(chart, count=6, seed=2) == read_lines(tmp_path / "pairs.jsonl")
    for form in ("facts", "vega-lite"):
        assert chartlore.convert(chart, form) == cli("convert", chart, "--to", form, "--json").json
    assert chartlore.audit(example, kb="general") == cli("audit", example, "--kb", "general", "--json").json


@pytest.mark.filterwarnings("ignore::chartlore.Notice")
def test_labelling_is_served_until_it_is_closed(example, tmp_path):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with chartlore.label(example, output=tmp_path / "labels.jsonl") as page:
        assert "revision" in json.load(opener.open(page.address + "state"))
    with pytest.raises(urllib.error.URLError, match="refused"):
        opener.open(page.address)


def test_a_held_table_outlives_its_file(bakery, tmp_path):
    copy = tmp_path / "copy.csv"
    copy.write_text(bakery.read_text())
    table = chartlore.read_table(copy, types={"loaves": "string"})
    copy.unlink()
    assert chartlore.schema(table) == chartlore.schema(bakery, types={"loaves": "string"})
    assert chartlore.recommend(table, ["shop", "takings"]) == chartlore.recommend(
        bakery, ["shop", "takings"], types={"loaves": "string"}
    )
    for function in (chartlore.schema, chartlore.read_table):
        with pytest.raises(chartlore.InputError, match="read already"):
            function(table, decimal_mark=",")


def test_threads_that_share_a_folder_lose_no_chart(bakery, tmp_path):
    table = chartlore.read_table(bakery)
    with ThreadPoolExecutor(4) as pool:
        found = list(
            pool.map(lambda f: chartlore.recommend(table, f, k=3, output=tmp_path), ["loaves", "takings"] * 8)
        )
    for chart in itertools.chain(*found):
        assert json.loads(Path(chart.file).read_text()) == chart.spec
    assert len(list(tmp_path.iterdir())) == sum(map(len, found))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"html": ""}, "`html`: this cannot be"),
        ({"k": float("nan")}, "`k`: this cannot be"),
        ({"k": "2"}, 'the text "2"'),
        ({"kb": "general\0x"}, "give a path"),
        ({"types": {"day": str}}, "`types`: cannot read a type"),
    ],
)
def test_a_bad_keyword_is_named(bakery, options, message):
    with pytest.raises(chartlore.InputError, match=message):
        chartlore.recommend(bakery, "loaves", **options)


def test_recommendations_can_be_pickled_with_their_page(bakery):
    charts = chartlore.recommend(bakery, "loaves", k=1)
    copy = pickle.loads(pickle.dumps(charts))
    assert copy == charts and copy._repr_html_() == charts._repr_html_()


@pytest.mark.filterwarnings("error")
def test_altair_charts_are_charts(bakery):
    base = alt.Chart(pd.read_csv(bakery)).mark_point()
    plain, coloured = base.encode(x="loaves", y="shop"), base.encode(color="loaves", y="shop")
    assert [chart["index"] for chart in chartlore.rank([coloured, plain])] == [1, 0]
    kb = chartlore.learn([{"positive": coloured, "negative": plain}], holdout=0)
    assert [chart["index"] for chart in chartlore.rank([coloured, plain], kb=kb)] == [0, 1]


def test_results_display_in_a_notebook(bakery):
    kb = chartlore.learn([{"positive": {"style": "<b>"}, "negative": {"size": 1}}], holdout=0)
    assert (
        kb.rules
        and "&quot;<b>" not in kb._repr_html_()
        and "&quot;&lt;b&gt;" in kb._repr_html_()
        and f"{kb.rules[0].weight:+}" in kb._repr_html_()
    )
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
    assert "evaluate" in [entry.name for entry in stopped.traceback]


@pytest.mark.filterwarnings("ignore::chartlore.Notice")
def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    scope = {}
    for block in re.findall(r"^```python\n(.*?)^```", (root / "docs/python.md").read_text(), re.M | re.S):
        exec(block, scope)
    assert scope["charts"][0].spec["mark"] and (tmp_path / "kb/report.html").exists()


def test_drawing_and_linting_many(root, tmp_path):
    chart = root / "examples/loaves-by-day.vl.json"
    picture = chartlore.draw(chart)
    assert picture._repr_svg_().startswith("<svg") and f'width="{picture.width}"' in picture.svg
    assert chartlore.draw(chart, output=tmp_path / "c.png").file == str(tmp_path / "c.png")
    found = chartlore.lint_all([root / "tests/cases/gosling", tmp_path / "none.json"])
    assert [bool(one.get("faults")) for one in found] == [True, True, False] and "error" in found[2]
