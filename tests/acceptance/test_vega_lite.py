"""Checks on Vega-Lite's example gallery, its tables, and the perception corpus as Vega-Lite."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path

DATA = Path(os.environ["CHARTLORE_DATA"])
GALLERY = sorted((DATA / "vega-lite" / "specs").glob("*.json"))
TABLES = ["cars.json", "penguins.json", "seattle-weather.csv", "stocks.csv", "movies.json"]


def test_the_whole_gallery_imports_with_no_fault(cli):
    with ThreadPoolExecutor() as pool:
        rankings = pool.map(lambda specs: cli("rank", *specs, "--json").json, batched(GALLERY, 120))
    ranked = [entry for ranking in rankings for entry in ranking]
    assert len(ranked) == len(GALLERY) > 400
    assert [entry for entry in ranked if entry["faults"]] == []


def test_overviews_of_real_tables_draw_and_read_back(cli, draw, tmp_path):
    paths = [DATA / "vega-lite" / "data" / table for table in TABLES]
    charts = [chart for path in paths for chart in cli("recommend", path, "-o", tmp_path, "--json").json]
    assert len(charts) == 25
    assert all(
        picture["valid"] and picture["marks"] > 0 for picture in draw([chart["spec"] for chart in charts])
    )
    linted = cli("lint", *(chart["file"] for chart in charts), "--soft", 0, "--json").json
    assert [result["cost"] for result in linted] == [chart["cost"] for chart in charts]
