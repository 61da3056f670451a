"""Rules that can be read, and accuracy that holds on other tables."""

import itertools
import json
import random

import pytest


def rules_in(kb):
    return json.loads((kb / "kb.json").read_text())["rules"]


def lines(pairs):
    return "\n".join(map(json.dumps, pairs))


@pytest.fixture
def by_table(write):
    """Each of 20 tables has a whim of its own, and only its number of rows tells it from the others."""
    draw = random.Random(1)
    pairs = []
    for table in range(20):
        better, worse = draw.sample(["ring", "grid"], 2)
        for ink, font in itertools.product(["red", "blue", "teal"], ["serif", "sans", "mono"]):
            shared = {"rows": 1000 + table, "ink": ink, "font": font}
            sides = {"positive": shared | {"layout": better}, "negative": shared | {"layout": worse}}
            pairs.append(sides | {"table": f"table {table}"})
    return write("whims.jsonl", lines(pairs))


def test_no_cut_names_a_table_and_whole_tables_are_held_out(cli, by_table, tmp_path):
    learned = cli("learn", by_table, "-o", tmp_path / "kb", "--json").json
    assert (learned["holdout_by"], learned["holdout_pairs"] % 9) == ("table", 0)
    assert not any("rows" in rule["description"] for rule in rules_in(tmp_path / "kb"))
    tested = cli("eval", by_table, "--leave-out", "table", "--json").json
    assert (tested["splits"], tested["pairs"]) == (20, 180)
    assert tested["accuracy"] < 0.7


def test_pairs_with_no_table_are_said_to_go_untested(cli, by_table, write):
    more = write("more.json", [{"positive": {"layout": "ring"}, "negative": {"layout": "tree"}}])
    assert (
        "no table is known for 1 of the pairs" in cli("eval", by_table, more, "--leave-out", "table").stderr
    )


def test_tables_are_told_from_the_charts_data(cli, write):
    def pair(table, field):
        data = {"values": [{"a": n * table, "b": n % 2, "c": "xy"[n % 2]} for n in range(6)]}
        spec = {"data": data, "encoding": {"x": {"field": field, "type": "quantitative"}}}
        return {"positive": spec | {"mark": "tick"}, "negative": spec | {"mark": "point"}}

    corpus = write("c.jsonl", lines(pair(table, field) for table in (1, 10, 100) for field in "ab"))
    assert cli("eval", corpus, "--leave-out", "table", "--json").json["splits"] == 3


def test_more_of_a_bad_thing_is_one_rule_with_steps(cli, write, tmp_path):
    charts = [{"legends": count, "ink": ink} for count in range(1, 5) for ink in ("red", "blue", "teal")]
    pairs = [{"positive": a, "negative": b} for a in charts for b in charts if a["legends"] < b["legends"]]
    printed = cli("learn", write("c.jsonl", lines(pairs)), "-o", tmp_path / "kb").stdout
    (rule,) = rules_in(tmp_path / "kb")
    assert rule["description"] == "The chart's legends is below 4 (again under 3 and 2)."
    assert '"again under": The rule counts once more' in printed
    ranked = cli(
        "rank", *(write(f"{n}.json", {"legends": n}) for n in range(5)), "--kb", tmp_path / "kb", "--json"
    )
    assert [chart["cost"] // rule["weight"] for chart in ranked.json] == [3, 3, 2, 1, 0]


def test_an_exception_stands_under_its_rule_and_words_are_explained(cli, write, tmp_path):
    charts = [
        {"layout": layout, "task": task, "ink": ink}
        for layout in ("ring", "grid", "tree")
        for task in ("find", "trace", "count", "skim")
        for ink in ("red", "blue")
    ]

    def cost(chart):
        return (chart["layout"] == "ring") * (-1 if chart["task"] == "trace" else 1)

    pairs = [
        {"positive": a, "negative": b}
        for a in charts
        for b in charts
        if a["task"] == b["task"] and cost(a) < cost(b)
    ]
    domain = write("domain.json", {"glossary": {"ring": "All nodes lie on one circle.", "hub": "Unused."}})
    printed = cli("learn", write("c.jsonl", lines(pairs)), "--domain", domain, "-o", tmp_path / "kb").stdout
    broad, narrow = sorted(rules_in(tmp_path / "kb"), key=lambda rule: len(rule["description"]))
    assert narrow["exception_to"] == broad["name"] and broad["weight"] * narrow["weight"] < 0
    assert printed.index(broad["description"]) < printed.index(f"Except: {narrow['title']}")
    assert '"ring": All nodes lie on one circle.' in printed and "hub" not in printed


@pytest.mark.parametrize("name", ["general", "genomics"])
def test_the_built_in_rules_have_titles_and_short_sentences(root, name):
    rules = rules_in(root / "knowledge" / name)
    assert all(len(rule["title"]) < len(rule["description"]) + 10 for rule in rules)
    assert sum(len(rule["description"].split()) <= 20 for rule in rules) >= 0.9 * len(rules)
