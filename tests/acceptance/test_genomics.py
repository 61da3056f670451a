"""The genomics knowledge base on real Gosling specs."""

import os
from pathlib import Path

SPECS = sorted((Path(os.environ["CHARTLORE_DATA"]) / "gosling" / "specs").glob("*.json"))


def test_only_idle_brushes_and_an_unknown_chromosome_are_faulted(cli):
    ranking = cli("rank", *SPECS, "--json").json
    assert len(ranking) == 97
    assert {Path(chart["file"]).stem: chart["faults"] for chart in ranking if chart["faults"]} == {
        "gallery-cancer_variant": ["brush_without_target"],
        # It asks for "3", and Gosling ignores a domain that is not spelt "chr3".
        "genorec-V2SingleViewMultiAttrDiffType": ["brush_without_target", "unknown_chromosome"],
    }


def test_originals_beat_their_degraded_copies_which_stay_valid(cli, tmp_path, read_lines, gosling_objections):
    corpus = tmp_path / "pairs.jsonl"
    cli("pairs", *SPECS, "--labelled-only", "--depth", 1, "--count", 4, "-o", corpus)
    assert cli("audit", corpus, "--kb", "genomics", "--json").json["kb"]["accuracy"] >= 0.85
    pairs = read_lines(corpus)
    before, after = (gosling_objections([pair[side] for pair in pairs]) for side in ("positive", "negative"))
    assert [
        (pair["seed"], pair["edit"])
        for pair, old, new in zip(pairs, before, after, strict=True)
        if new and not old
    ] == []
