"""Learning from charts that somebody chose to make."""

import json
import random

import pytest

from bench.tastes import TASTES

WORDS = ["fig", "kiwi", "lime", "pear", "plum", "date", "sloe"]


def table(seed):
    draw = random.Random(seed)
    kinds = draw.sample(WORDS, draw.randint(3, 6))
    return [
        {
            "kind": kind,
            "day": f"2030-01-{day + 1:02}",
            "a": round(draw.gauss(50, 9), 1),
            "b": round(draw.gauss(20, 4), 1),
        }
        for kind in kinds
        for day in range(draw.randint(18, 28))
    ]


def house_chart(seed):
    """Dots for bars, areas for lines and histograms on their side. Scatter plots are as usual."""
    amount = {"field": "a", "type": "quantitative"}
    mean = amount | {"aggregate": "mean"}
    mark, x, y = [
        ("point", mean, {"field": "kind", "type": "nominal"}),
        ("area", {"field": "day", "type": "temporal"}, mean),
        ("bar", {"aggregate": "count", "type": "quantitative"}, amount | {"bin": True}),
        ("point", amount, {"field": "b", "type": "quantitative"}),
    ][seed % 4]
    return {"data": {"values": table(seed)}, "mark": mark, "encoding": {"x": x, "y": y}}


@pytest.mark.parametrize("base", [[], ["--base", "general"]])
def test_a_house_style_is_recovered_from_fifty_examples(cli, write, tmp_path, base):
    for seed in range(50):
        write(f"archive/desk {seed % 5}/{seed}.vl.json", house_chart(seed))
    printed = cli("learn", "--examples", tmp_path / "archive", *base, "-o", tmp_path / "kb").stdout
    assert "inferred from choices: each of 50 examples by 5 authors" in printed
    assert "by rules learned without their authors" in printed

    new = write("new.json", table(99))

    def first(fields, kb):
        named = [word for field in fields for word in ("-f", field)]
        return cli("recommend", new, *named, "--kb", kb, "--forbid", "layer", "-k", 1, "--json").json[0][
            "spec"
        ]

    for taste, fields in zip(TASTES.values(), (["kind", "b"], ["day", "b"], ["b"]), strict=True):
        usual = first(fields, "general")
        assert taste.dislikes(usual) and taste.is_followed(usual, first(fields, tmp_path / "kb"))
    assert first(["a", "b"], tmp_path / "kb")["encoding"].keys() == {"x", "y"}


def dots_or_bars(seed, mark):
    return house_chart(4 * seed) | {"mark": mark}


def first_mark(cli, write, kb):
    request = ["recommend", write("new.json", table(99)), "-f", "kind", "-f", "b", "--kb", kb, "--json"]
    return cli(*request).json[0]["summary"].split(",")[0]


def test_copies_count_once(cli, write, tmp_path):
    for n in range(12):
        write(f"archive/copy{n}.vl.json", dots_or_bars(0, "point") | {"title": f"Week {n}"})
    for seed in range(1, 5):
        write(f"archive/{seed}.vl.json", dots_or_bars(seed, "bar"))
    counts = cli("learn", "--examples", tmp_path / "archive", "-o", tmp_path / "kb", "--json").json[
        "examples"
    ]
    assert (counts["read"], counts["copies"], counts["used"]) == (16, 11, 5)
    assert first_mark(cli, write, tmp_path / "kb") == "bar"


@pytest.mark.parametrize("has_files", [True, False])
def test_like_charts_of_other_data_are_no_copies(cli, write, tmp_path, has_files):
    for seed in range(3):
        data = {"url": f"rows{seed}.json", "format": {"property": "rows"}}
        write(f"archive/{seed}.vl.json", dots_or_bars(seed, "bar") | {"data": data})
        if has_files:
            write(f"archive/rows{seed}.json", {"rows": table(seed)})
    learned = cli("learn", "--examples", tmp_path / "archive", "-o", tmp_path / "kb", "--json")
    assert learned.json["examples"]["copies"] == 0
    assert ("no table was read for 3 examples" in learned.stderr) != has_files


def test_one_example_gives_no_holdout(cli, write, tmp_path):
    chart = write("one.vl.json", house_chart(0))
    assert cli("learn", "--examples", chart, "-o", tmp_path / "kb", "--json").json["holdout_accuracy"] is None


def test_pairs_and_examples_are_not_taken_for_each_other(cli, example, root, tmp_path):
    def error(*inputs):
        return cli("learn", *inputs, "-o", tmp_path / "kb", status=2).stderr

    assert "single charts with --examples" in error(root / "examples" / "seeds")
    assert "this is a pair, and no example" in error("--examples", example)
    assert "learn from them apart" in error(example, "--examples", root / "examples" / "peaks.gos.json")


def test_no_author_swamps_the_rest(cli, write, tmp_path):
    authors = ["busy desk", " busy desk", "busy\u00a0desk "] * 4 + list("abcdefg")
    for seed, author in enumerate(authors):
        write(f"charts/{seed}.vl.json", dots_or_bars(seed, "bar" if "busy" in author else "point"))
    index = [{"chart": f"charts/{seed}.vl.json", "author": author} for seed, author in enumerate(authors)]
    path = write("index.jsonl", "\n".join(map(json.dumps, index)))
    assert "by 8 authors" in cli("learn", "--examples", path, "--holdout", 0, "-o", tmp_path / "kb").stdout
    assert first_mark(cli, write, tmp_path / "kb") == "point"
    cli("learn", "--examples", tmp_path / "charts", "--holdout", 0, "-o", tmp_path / "kb")
    assert first_mark(cli, write, tmp_path / "kb") == "bar"


def test_examples_mix_with_pairs(cli, example, root, tmp_path):
    cli("learn", example, "--examples", root / "examples" / "seeds", "--holdout", 0, "-o", tmp_path)
    rules = json.loads((tmp_path / "kb.json").read_text())["rules"]
    sources = {source.split(":")[0] for rule in rules for source in rule["evidence"]["sources"]}
    assert sources == {"inferred from examples", "rule-derived"}
    assert "inferred from choices" in (tmp_path / "report.html").read_text()


def test_gosling_specs_are_set_against_their_edits(cli, root, tmp_path):
    specs = sorted((root / "recipes" / "genomics").glob("*.gos.json"))
    summary = cli("learn", "--examples", *specs, "--holdout", 0, "-o", tmp_path, "--json").json
    assert (summary["domain"], summary["examples"]["used"]) == ("genomics", len(specs))
    assert summary["examples"]["against_proposals"] == 0
    rules = json.loads((tmp_path / "kb.json").read_text())["rules"]
    avoided = {rule["description"] for rule in rules if rule["weight"] > 0}
    assert avoided >= {"A view is static.", "A mark is outlined."}


def test_what_cannot_be_read_is_named(cli, write, tmp_path):
    def learn(path, status):
        return cli("learn", "--examples", path, "-o", tmp_path / "kb", status=status).stderr

    write("archive/good.vl.json", house_chart(0))
    cut = write("archive/cut.vl.json", '{"mark": ')
    assert "left out an example" in learn(tmp_path / "archive", 0)
    assert "cut.vl.json:1:" in learn(cut, 2)
    assert "no such file or folder" in learn(tmp_path / "archiv", 2)
    assert "index.jsonl:2" in learn(write("index.jsonl", '{"chart": "archive/good.vl.json"}\n{"cart": 1}'), 2)
