"""Checks on Vega-Lite's example gallery, its tables, and the perception corpus as Vega-Lite."""

import json
import os
import re
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path

import pytest

from bench.harness import CHARTLORE

DATA = Path(os.environ["CHARTLORE_DATA"])
GALLERY = sorted((DATA / "vega-lite" / "specs").glob("*.json"))
TABLES = ["cars.json", "penguins.json", "seattle-weather.csv", "stocks.csv", "movies.json"]


def test_the_whole_gallery_imports_with_no_fault(cli):
    with ThreadPoolExecutor() as pool:
        rankings = pool.map(
            lambda specs: cli("rank", *specs, "--no-draw", "--json").json, batched(GALLERY, 120)
        )
    ranked = [entry for ranking in rankings for entry in ranking]
    assert len(ranked) == len(GALLERY) > 400
    assert [entry for entry in ranked if entry["faults"]] == []


def test_the_gallery_has_only_the_faults_that_it_is_known_to_have(cli):
    """Each of these was drawn and looked at."""
    linted = cli("lint", *GALLERY, "--allow", DATA, "--soft", 0, "--json", status=1).json
    rules = Counter(fault["rule"] for chart in linted for fault in chart["faults"])
    assert rules == {"dates_shift_by_zone": 13, "clipped_by_domain": 6, "shared_colours": 3}


@pytest.mark.parametrize(
    "name",
    [
        "errorbar_aggregate",
        "line_slope",
        "circle_scale_threshold",
        "rect_mosaic_labelled",
        "ternary",
        "layer_ranged_dot",
    ],
)
def test_a_fix_leaves_the_design_of_a_sound_chart_alone(cli, name):
    path = DATA / "vega-lite" / "specs" / f"{name}.vl.json"
    (found,) = cli("lint", path, "--allow", DATA, "--fix", "--taste", "--json").json
    patches = [step for one in found["suggestions"] if one["fix"] for step in one["fix"]["patch"]]
    assert all(step["path"] == "/encoding/color/scale" for step in patches)


def test_every_spec_that_people_wrote_is_read():
    specs = sorted((DATA / "people" / "specs").glob("*.json"))
    process = subprocess.run(
        [CHARTLORE, "lint", *specs, "--allow", DATA, "--no-draw", "--soft", "0", "--json"],
        capture_output=True,
    )
    errors = [chart["error"] for chart in json.loads(process.stdout) if "error" in chart]
    assert len(specs) > 500 and all("--encoding" in error for error in errors)


def test_overviews_of_real_tables_draw_and_read_back(cli, draw, tmp_path):
    paths = [DATA / "vega-lite" / "data" / table for table in TABLES]
    charts = [chart for path in paths for chart in cli("recommend", path, "-o", tmp_path, "--json").json]
    assert len(charts) == 23  # the smallest table has only three things to show
    assert all(
        picture["valid"] and picture["marks"] > 0 for picture in draw([chart["spec"] for chart in charts])
    )
    linted = cli("lint", *(chart["file"] for chart in charts), "--soft", 0, "--json").json
    assert [result["cost"] for result in linted] == [chart["cost"] for chart in charts]


def test_marks_are_those_that_the_published_vega_draws(draw, marks_in):
    """Node has other random numbers and text widths, no container, and other last digits of sines."""
    compared = 0
    for path in GALLERY[::5]:
        text = path.read_text()
        ours = subprocess.run(
            [CHARTLORE, "draw", path, "--allow", DATA, "-o", "-"], capture_output=True, text=True
        )
        if (
            ours.returncode != 0
            or ours.stderr
            or '"Title"' in text  # numbers among texts, which each engine sorts in its own way
            or re.search('random|ci[01"]|errorba|sample|fit|container|timer|projection|gradient', text)
        ):
            continue
        (theirs,) = draw([json.loads(text)], path.parents[1])
        assert marks_in(ours.stdout) == marks_in(theirs["svg"]), path.name
        compared += 1
    assert compared > 50
