"""Making pairs, for Vega-Lite, Gosling and a grammar of one's own."""

import json
import shutil


def charts_of(pairs):
    return [chart for pair in pairs for chart in pair.get("charts") or (pair["positive"], pair["negative"])]


def test_the_example_corpus_is_what_its_seeds_give(cli, root, example, tmp_path):
    shutil.copytree(root / "examples", tmp_path, dirs_exist_ok=True)
    seeds = sorted(tmp_path.glob("seeds/*.json"))
    cli("pairs", *seeds, "--labelled-only", "--depth", 3, "-o", tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_text() == example.read_text()


def test_gosling_variants_pass_goslings_schema(cli, root, tmp_path, read_lines, gosling_objections):
    seeds = sorted(root.glob("recipes/genomics/*.gos.json"))
    cli("pairs", *seeds, "--count", 24, "-o", tmp_path / "pairs.jsonl")
    pairs = read_lines(tmp_path / "pairs.jsonl")
    assert len({pair["seed"] for pair in pairs}) == 10 and len({pair["edit"] for pair in pairs}) > 20
    assert not any(gosling_objections(charts_of(pairs)))
    assert all(gosling_objections([{"tracks": [{"mark": "pie"}]}]))


def test_vega_lite_variants_draw_from_the_corpuss_folder(cli, root, tmp_path, read_lines, draw):
    cli("pairs", root / "examples/loaves-by-day.vl.json", "--count", 12, "-o", tmp_path / "pairs.jsonl")
    pictures = draw(charts_of(read_lines(tmp_path / "pairs.jsonl")), tmp_path)
    assert len(pictures) == 24 and all(picture["valid"] and picture["marks"] > 0 for picture in pictures)


def test_unlabelled_pairs_are_kept_out_of_learning(cli, root, tmp_path, read_lines):
    corpus = tmp_path / "pairs.jsonl"
    made = cli(
        "pairs", root / "recipes/genomics/lollipop.gos.json", "--count", 30, "-o", corpus, "--json"
    ).json
    unlabelled = made["sources"]["unlabelled"]
    process = cli("audit", corpus, "--json")
    assert process.json["pairs"] == made["pairs"] - unlabelled and process.json["domain"] == "genomics"
    assert process.json["duplicates"] == process.json["identical_sides"] == []
    assert f"left out {unlabelled} pairs without a label" in process.stderr
    assert all(pair["stats"] == {"task": "identify"} for pair in read_lines(corpus))
    assert "may hold labels" in cli("pairs", root / "examples/peaks.gos.json", "-o", corpus, status=2).stderr


def test_an_edit_to_an_inherited_channel_leaves_the_other_tracks_alone(cli, write, tmp_path, read_lines):
    y = {"field": "value", "type": "quantitative"}
    spec = {"data": {"type": "bigwig", "url": "a.bw"}, "x": {"field": "p", "type": "genomic"}, "y": y}
    seed = write("seed.json", spec | {"tracks": [{"mark": "bar"}, {"mark": "line"}]})
    cli("pairs", seed, "--depth", 1, "-o", tmp_path / "pairs.jsonl")
    pairs = {(pair["edit"], pair["place"]): pair for pair in read_lines(tmp_path / "pairs.jsonl")}
    heatmap = pairs["turn the plot into a heatmap", "/tracks/0"]["negative"]
    assert "y" not in heatmap and heatmap["tracks"] == [{"mark": "bar", "color": y}, {"mark": "line", "y": y}]


def test_any_json_tree_gives_readable_rules(cli, write, tmp_path):
    def chart(style, opacity):
        layer = {"Error Bars": {"cap-style": style, "Opacity": opacity}, "levels": [0.5, 0.95], "note": None}
        return {"$schema": "https://example.org/plots.json", "Plot Layers": [layer]}

    pairs = [{"positive": chart("Half Eye", n / 100), "negative": chart("T-bar", n / 100)} for n in range(20)]
    pairs += [
        {"positive": chart("T-bar", n / 100), "negative": chart("T-bar", 0.7 + n / 100)} for n in range(20)
    ]
    assert (
        cli("learn", write("pairs.json", pairs), "-o", tmp_path / "kb", "--json").json["train_accuracy"] == 1
    )
    rules = " ".join(
        rule["description"] for rule in json.loads((tmp_path / "kb/kb.json").read_text())["rules"]
    )
    assert (
        "A Plot Layers's Error Bars.cap-style is" in rules and "Error Bars.Opacity is at least 0.5." in rules
    )
    charges = cli(
        "explain",
        write("chart.json", chart("T-bar", 0.9)),
        write("other.json", chart("Half Eye", 0.1)),
        "--kb",
        tmp_path / "kb",
        "--json",
    ).json
    assert charges["difference"] < 0
    assert {
        place for rule in charges["rules"] for side in ("first", "second") for place in rule[side]["places"]
    } == {"/Plot Layers/0"}
