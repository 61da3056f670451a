"""Revising a base with judgements, and with rules that a team writes."""

import json
import re

import pytest

BAKERY_BARS = {"x": {"field": "loaves", "aggregate": "sum"}, "y": {"field": "shop", "sort": "-x"}}
PETS = [
    {
        "pet": pet,
        "day": f"2030-01-{day + 1:02}",
        "grams": 40 + (7 * day + 31 * len(pet)) % 53,
        "steps": day * day % 97,
    }
    for pet in ("cat", "mouse", "rabbit", "tortoise", "hare")
    for day in range(30)
]


def rules_in(kb):
    return {rule["name"]: rule for rule in json.loads((kb / "kb.json").read_text())["rules"]}


@pytest.fixture(scope="module")
def dots(cli, root, tmp_path_factory):
    kb = tmp_path_factory.mktemp("dots")
    judged = root / "examples" / "dots-over-bars.jsonl"
    return kb, cli("learn", judged, "--base", "general", "-o", kb, "--json").json


def test_a_taste_carries_over_to_a_new_table_and_no_further(cli, write, root, dots):
    kb, summary = dots
    table = write("pets.json", PETS)

    def first(fields, rules):
        named = [word for field in fields for word in ("-f", field)]
        return cli("recommend", table, *named, "--kb", rules, "--forbid", "layer", "-k", 1, "--json").json[0]

    before, after = first(["pet", "grams"], "general"), first(["pet", "grams"], kb)
    assert before["summary"].startswith("bar,") and after["summary"] == before["summary"].replace(
        "bar", "point"
    )
    for fields in (["grams"], ["pet"], ["day", "grams"], ["grams", "steps"], ["grams", "steps", "pet"]):
        assert first(fields, kb)["summary"] == first(fields, "general")["summary"]

    bars = write("bars.vl.json", before["spec"])
    assert cli("lint", bars, "--json").json[0]["suggestions"] == []
    (objection,) = cli("lint", bars, "--kb", kb, "--json").json[0]["suggestions"]
    changed = {*summary["added"], *(change["name"] for change in summary["reweighted"])}
    assert objection["rule"] in changed and "point" in objection["fix"]["says"]

    base, revised = rules_in(root / "knowledge" / "general"), rules_in(kb)
    assert (summary["base_accuracy"], len(summary["now_right"]), summary["dropped"]) == (0, 20, [])
    moved = [change["to"].split(",")[0] for change in summary["probes"]["changed"]]
    assert len(changed) < 10 and len(moved) - moved.count("point") <= 2 < moved.count("point")
    for name, rule in base.items():
        assert revised[name]["inherited"]["pairs_for"] == rule["evidence"]["pairs_for"]
        assert revised[name]["evidence"]["pairs_for"] <= 20
        assert name in changed or revised[name]["weight"] == rule["weight"]


def test_pairs_that_a_base_has_seen_give_no_holdout_and_change_nothing(cli, example, tmp_path):
    assert cli("learn", example, "-o", tmp_path / "a", "--json").json["holdout_accuracy"] is not None
    again = cli("learn", example, "--base", tmp_path / "a", "-o", tmp_path / "b", "--json")
    assert again.json["holdout_accuracy"] is None and "learned from 446 of these pairs" in again.stderr
    assert "flatters them" in cli("eval", example, "--against", tmp_path / "a", "--repeats", 2).stderr
    assert (tmp_path / "a/weights.lp").read_text() == (tmp_path / "b/weights.lp").read_text()


def test_a_persons_labels_outweigh_rule_derived_ones(cli, write, tmp_path):
    def pair(better, worse, ink, source):
        sides = {"positive": {"layout": better, "ink": ink}, "negative": {"layout": worse, "ink": ink}}
        return json.dumps(sides | {"source": source})

    pairs = [pair("ring", "grid", f"ink{n % 6}", "rule-derived: a guideline") for n in range(60)]
    corpus = write(
        "c.jsonl", "\n".join([*pairs, *(pair("grid", "ring", f"ink{n}", "me") for n in (0, 1, 2))])
    )
    charts = [write(f"{layout}.json", {"layout": layout, "ink": "ink0"}) for layout in ("ring", "grid")]

    def winner(*options):
        cli("learn", corpus, "-o", tmp_path / "kb", *options)
        return cli("rank", *charts, "--kb", tmp_path / "kb", "--json").json[0]["file"]

    assert (winner(), winner("--derived-weight", 1)) == (str(charts[1]), str(charts[0]))


@pytest.fixture
def bakery(root, write):
    rows = write("bakery.csv", (root / "examples" / "bakery.csv").read_text())
    return lambda name, mark, encoding: write(
        name, {"data": {"url": rows.name}, "mark": mark, "encoding": encoding}
    )


def test_a_teams_rules_hold_in_every_command(cli, root, example, bakery, tmp_path):
    house = ["--domain", root / "examples" / "house-rules.json"]
    pie = bakery("pie.vl.json", "arc", {"theta": BAKERY_BARS["x"], "color": {"field": "shop"}})
    lying = bakery("lying.vl.json", "bar", BAKERY_BARS)
    standing = bakery(
        "standing.vl.json", "bar", {"y": BAKERY_BARS["x"], "x": {"field": "shop", "sort": "-y"}}
    )

    printed = cli("lint", pie, lying, standing, *house, status=1).stdout
    assert "fault: We do not publish pie charts. [no_pies]" in printed and "lying.vl.json: clean" in printed
    assert "suggestion: Our bars lie down" in printed and "swap x and y" in printed

    def cost(*options):
        return cli("rank", standing, *options, "--json").json[0]["cost"]

    assert cost(*house) == cost() + 150
    request = ["recommend", tmp_path / "bakery.csv", "-f", "shop", "-f", "loaves", "--require", "mark=arc"]
    assert "arc," in cli(*request).stdout
    refused = cli(*request, *house, status=1)
    assert "We do not publish pie charts." in refused.stdout + refused.stderr

    cli("learn", example, *house, "-o", tmp_path / "kb")
    assert rules_in(tmp_path / "kb")["standing_bars"]["weight"] == 150


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"when": {"type": "arc"}}, '/rules/0/when/type: type is never "arc"'),
        ({"when": {"tpye": "bar"}}, "/rules/0/when/tpye"),
        ({"when": {"mark": "bar"}}, 'mark has no property "mark"'),
        ({"when": {"data_type": "discrete"}}, 'mark has no property "data_type"'),
        ({"when": {"encoding[colour]": True}}, 'did you mean "color"?'),
        ({"when": {"encoding[x].aggregate": "average"}}, 'aggregate is never "average"'),
        ({"when": {"encoding[x].scale.type": "logarithmic"}}, "use linear, log"),
        ({"when": {"encoding[x].cardinality": ">2"}}, '{"min": 3}'),
        ({"when": {"encoding[x].scale.zero": "false"}}, "without quotes"),
        ({"of": "root", "when": {"title": False}}, 'did you mean "titled"?'),
        ({"of": "marks"}, "/rules/0/of"),
        ({"severity": "fault"}, "/rules/0"),
        ({"weight": 1.5}, "/rules/0/weight"),
        ({"name": "a b)."}, "/rules/0/name"),
    ],
)
def test_a_slip_in_a_teams_rule_is_placed(cli, write, bakery, change, message):
    rule = {"name": "bars", "says": "No bars.", "of": "mark", "when": {"type": "bar"}, "weight": 100}
    domain = write("house.json", {"extends": "general", "rules": [rule | change]})
    error = cli("lint", bakery("a.vl.json", "bar", BAKERY_BARS), "--domain", domain, status=2).stderr
    assert "house.json" in error and message in error


def test_a_teams_rule_can_name_every_aggregate_of_vega_lite(cli, root, write, bakery):
    schema = json.loads((root / "node_modules/vega-lite/build/vega-lite-schema.json").read_text())
    aggregates = [*schema["definitions"]["NonArgAggregateOp"]["enum"], {"argmin": "day"}, {"argmax": "day"}]
    channels = [BAKERY_BARS["x"] | {"aggregate": aggregate} for aggregate in aggregates]
    chart = bakery("a.vl.json", "bar", BAKERY_BARS)
    views = [{"mark": "bar", "encoding": BAKERY_BARS | {"x": x}} for x in channels]
    write(chart.name, {"data": json.loads(chart.read_text())["data"], "vconcat": views})
    read = re.findall(r"\(encoding,aggregate\),\w+,(\w+)", cli("convert", chart, "--to", "facts").stdout)
    assert len(read) == len(aggregates)

    rule = {"name": "any", "says": "No summaries.", "of": "encoding", "when": {"aggregate": read}}
    house = ["--domain", write("house.json", {"extends": "general", "rules": [rule | {"weight": 100}]})]
    plain, ruled = (cli("rank", chart, *options, "--json").json[0]["cost"] for options in ([], house))
    assert ruled == plain + 100 * len(aggregates)


def test_a_domain_of_rules_alone_is_told_to_extend_one(cli, write, bakery):
    rule = {"name": "bars", "says": "No bars.", "of": "mark", "when": {"type": "bar"}, "weight": 100}
    chart, domain = bakery("a.vl.json", "bar", BAKERY_BARS), write("house.json", {"rules": [rule]})
    assert '"extends": "general"' in cli("lint", chart, "--domain", domain, status=2).stderr


def test_a_rule_about_what_is_seen_only_judges_drawn_charts(cli, write, bakery, tmp_path):
    rule = {"name": "title", "says": "Give it a title.", "of": "root", "when": {"titled": False}}
    house = ["--domain", write("house.json", {"extends": "general", "rules": [rule | {"severity": "fault"}]})]
    chart = bakery("a.vl.json", "bar", BAKERY_BARS)
    assert "Give it a title." in cli("lint", chart, *house, status=1).stdout
    assert "Give it a title." not in cli("lint", chart, *house, "--no-draw").stdout
    assert "bar," in cli("recommend", tmp_path / "bakery.csv", "-f", "shop", "-f", "loaves", *house).stdout


def test_lint_suggests_the_mark_that_was_voted_for(cli, write, bakery, tmp_path):
    def series(mark, field, **summary):
        x, y = {"field": "day", "type": "temporal"}, {"field": field, "type": "quantitative"} | summary
        return bakery(f"{mark}-{field}.vl.json", mark, {"x": x, "y": y})

    pairs = [
        {
            side: series(mark, field, aggregate="mean").name
            for side, mark in (("positive", "area"), ("negative", "line"))
        }
        for field in ("loaves", "takings", "temperature")
    ]
    cli("learn", write("pairs.json", pairs), "--base", "general", "-o", tmp_path / "kb")
    (chart,) = cli("lint", series("line", "loaves", aggregate="sum"), "--kb", tmp_path / "kb", "--json").json
    assert [finding["fix"]["says"] for finding in chart["suggestions"]] == ["draw it with the mark area"]


@pytest.mark.parametrize("strength", [{"weight": 100}, {"severity": "warning"}])
def test_a_teams_sentence_stays_text(cli, write, bakery, strength):
    says = 'No {bars} "here". :- #true. %* \\'
    rule = {"name": "bars", "says": says, "of": "mark", "when": {"type": "bar"}} | strength
    domain = write("house.json", {"extends": "general", "rules": [rule]})
    (chart,) = cli("lint", bakery("a.vl.json", "bar", BAKERY_BARS), "--domain", domain, "--json").json
    assert [finding["description"] for finding in chart["suggestions"]] == [says]
