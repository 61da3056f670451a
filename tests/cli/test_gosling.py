"""Gosling specs: what is read from them, what is inferred, and the advice on them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DATA = {"type": "bigwig", "url": "https://example.org/a.bw"}
X = {"field": "position", "type": "genomic"}
Y = {"field": "value", "type": "quantitative"}
BARS = {"data": DATA, "mark": "bar", "x": X, "y": Y}


@pytest.fixture
def facts(cli, write):
    def values(spec, key, *options):
        text = cli("convert", write("chart.json", spec), "--to", "facts", *options).stdout
        return dict(re.findall(rf"attribute\(\({key}\),(\w+),(.*)\)\.", text))

    return values


@pytest.mark.parametrize(
    ("seed", "name", "expected"),
    [
        ("ideogram-with-coverage", "form", ["plot", "plot", "ideogram"]),
        ("pile-up", "form", ["sequence", "pile_up"]),
        ("lollipop", "form", ["lollipop", "plot", "gene_annotation"]),
        ("two-matrices", "form", ["plot", "matrix", "plot", "matrix"]),
        ("two-matrices", "shared_y", ["true"] * 4),
        ("circos", "circos", ["true"]),
        ("overview-and-genes", "role", ["overview", "detail", "detail"]),
        ("pile-up-with-coverage", "linked", ["true"] * 3),
        ("circos-to-reads", "linked", []),
    ],
)
def test_the_domain_infers_chart_types_and_relations(cli, root, write, seed, name, expected):
    chart = cli("convert", root / f"recipes/genomics/{seed}.gos.json", "--to", "facts").stdout
    clingo = [
        Path(sys.executable).with_name("clingo"),
        root / "knowledge/genomics/soft.lp",
        write("chart.lp", chart),
    ]
    answer = subprocess.run(clingo, capture_output=True, text=True).stdout
    assert [value for _, value in sorted(re.findall(rf"derived\({name},(\w+),(\w+)\)", answer))] == expected


def test_inheritance_has_goslings_gaps(facts):
    overlay = {"alignment": "overlay", "tracks": [{"mark": "point", "x": X}]}
    spec = {
        "layout": "circular",
        "data": DATA,
        "tracks": [{"mark": "bar", "x": X, "layout": "linear"}, overlay],
    }
    assert facts(spec, "mark,format") == {"mark1": "bigwig"}
    assert facts(spec, "view,layout") == {"view1": "circular"}
    assert facts({"data": DATA, "views": [{"tracks": [{"mark": "bar", "x": X}]}]}, "mark,format") == {}


def test_the_first_responsive_alternative_that_holds_is_taken(facts):
    def when(operation):
        return [{"measure": "width", "operation": operation, "threshold": 600}]

    alternatives = [
        {"spec": {"static": True}, "selectivity": when("LT")},
        {"spec": {"layout": "circular"}, "selectivity": when("less-than-or-equal-to")},
    ]
    spec = {"tracks": [BARS], "responsiveSpec": alternatives}
    assert (facts(spec, "view,layout"), facts(spec, "view,static")) == ({"view1": "circular"}, {})


def test_statistics_come_from_beside_the_spec(cli, facts, write):
    spec = {"tracks": [BARS | {"color": {"field": "cell type", "type": "nominal"}}]}
    assert facts(spec, "mark,density") == {"mark1": "dense"}
    write(
        "chart.stats.json", {"data": [{"url": "a.bw", "density": "sparse", "cardinality": {"cell type": 30}}]}
    )
    assert facts(spec, "mark,density") == {"mark1": "sparse"}
    assert list(facts(spec, "channel,cardinality").values()) == ["30"]
    assert facts(spec, "mark,density", "--stats", write("other.json", {"data": {"density": "dense"}})) == {
        "mark1": "dense"
    }
    write("chart.stats.json", {"data": [{"density": "thin"}]})
    assert "chart.stats.json, at /data/0/density" in cli("rank", write("chart.json", spec), status=2).stderr


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"tracks": [BARS | {"mark": "bra"}]}, 'at /tracks/0/mark: unknown mark "bra"'),
        (
            {"views": [{"tracks": [BARS]}, {"mark": "bar"}]},
            'at /views/1: a view needs either "tracks" or "views"',
        ),
        ({"tracks": BARS}, "at /tracks: this is no list"),
        ({"tracks": [BARS | {"x": "position"}]}, "at /tracks/0/x: found a JSON string"),
        ({"tracks": [BARS | {"x": Y}]}, "at /tracks/0/x/type: unknown type for x"),
        (
            {"tracks": [BARS | {"data": {"type": "bam", "url": "a"}}]},
            'at /tracks/0/data: "indexUrl" is missing',
        ),
        ({"tracks": [BARS | {"width": "wide"}]}, "at /tracks/0/width: found a JSON string"),
        (
            {"tracks": [BARS | {"visibility": [{"measure": "width"}]}]},
            'at /tracks/0/visibility/0: "operation" is missing',
        ),
    ],
)
def test_an_invalid_spec_gets_its_path_and_cause(cli, write, spec, message):
    assert message in cli("lint", write("chart.json", spec), status=2).stderr


def test_a_misspelt_key_is_named(cli, write):
    notice = cli("rank", write("chart.json", {"tracks": [BARS | {"colour": Y}]})).stderr
    assert "at /tracks/0/colour" in notice and 'did you mean "color"' in notice


def test_lint_mends_a_spec_and_keeps_it_valid(cli, root, write, gosling_objections):
    found = cli("lint", root / "examples/peaks.gos.json", "--fix", "--taste", "--json").json[0]
    assert {finding["fix"]["says"] for finding in found["suggestions"]} >= {
        "let it pan and zoom",
        "show the quantity on y",
    }
    assert found["fixed"]["tracks"][0]["y"]["field"] == "depth" and gosling_objections([found["fixed"]]) == [
        []
    ]

    brush = {"mark": "brush", "x": {"linkingId": "nowhere"}}
    spec = {"tracks": [BARS | {"alignment": "overlay", "tracks": [{"mark": "bar"}, brush]}]}
    fault = cli("lint", write("chart.json", spec), "--json", status=1).json[0]["faults"][0]
    assert (fault["rule"], fault["place"]) == ("brush_without_target", "/tracks/0/tracks/1")


def test_rank_and_explain_prefer_the_interactive_chart(cli, write):
    charts = [
        write("static.json", {"static": True, "tracks": [BARS]}),
        write("live.json", {"tracks": [BARS]}),
    ]
    assert [Path(chart["file"]).stem for chart in cli("rank", *charts, "--json").json] == ["live", "static"]
    assert all("static" in rule["description"] for rule in cli("explain", *charts, "--json").json["rules"])


def test_rules_for_another_grammar_are_refused(cli, root):
    gosling, vega_lite = root / "examples/peaks.gos.json", root / "examples/loaves-by-day.vl.json"
    assert "has rules for general ones" in cli("rank", gosling, "--kb", "general", status=2).stderr
    assert "judge each kind apart" in cli("rank", gosling, vega_lite, status=2).stderr


def test_the_built_in_rules_rank_pairs_of_charts_that_they_were_not_learned_from(cli, root, write, tmp_path):
    # The rules are learned from the charts in recipes/genomics, and neither of these is among them.
    by_sample = BARS | {"mark": "line", "color": {"field": "sample", "type": "nominal"}}
    views = write("views.json", {"views": [{"tracks": [by_sample]}, {"tracks": [BARS | {"mark": "point"}]}]})
    corpus = tmp_path / "pairs.jsonl"
    charts = [root / "examples/peaks.gos.json", views]
    cli("pairs", *charts, "--labelled-only", "--depth", 3, "--count", 60, "-o", corpus)
    audit = cli("audit", corpus, "--kb", "genomics", "--json").json
    assert audit["pairs"] >= 60 and audit["kb"]["accuracy"] >= 0.95
