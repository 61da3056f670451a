"""On every real table, each proposal and dashboard draws, fits a screen and has no fault."""

import json
import os
import random
import warnings
from pathlib import Path

import pytest

from bench.harness import python_package

DATA = Path(os.environ.get("CHARTLORE_DATA", ""))
TABLES = sorted(
    [*DATA.glob("people/tables/*"), *DATA.glob("vega-lite/data/*"), *DATA.glob("vega-datasets/*")]
)


def complaints_about(spec, width, height):
    package = python_package()
    picture = package.draw(spec)
    too_large = [(picture.width, picture.height)] if picture.width > width or picture.height > height else []
    return too_large + [fault["description"] for fault in package.lint(spec, soft=0, fix=False)["faults"]]


@pytest.mark.parametrize("file", TABLES, ids=lambda file: file.name)
def test_what_is_proposed_is_sound(file):
    package = python_package()
    with warnings.catch_warnings(action="ignore"):
        try:
            table = package.read_table(file)
        except package.InputError as error:
            pytest.skip(f"no table: {error}")
        names, draw = [field["name"] for field in package.schema(table)["field"]], random.Random(file.name)
        requests = [[], *(draw.sample(names, size) for size in (2, 3) if size <= len(names))]
        charts = [chart for fields in requests for chart in package.recommend(table, fields, k=2)]
        found = {chart.summary: complaints_about(chart.spec, 1280, 900) for chart in charts}
        found["dashboard"] = complaints_about(package.dashboard(table).spec, 1360, 780)
    assert charts and {summary: wrong for summary, wrong in found.items() if wrong} == {}


def test_the_built_in_rules_are_few_and_keep_to_the_studies(cli, root):
    assert len(json.loads((root / "knowledge/general/kb.json").read_text())["rules"]) <= 80
    assert cli("audit", DATA / "perception/pairs", "--kb", "general", "--json").json["kb"]["accuracy"] >= 0.85
