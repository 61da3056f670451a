"""What other recommenders propose for the columns of people's charts."""

import functools
import importlib
import json
import re
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from unittest import mock

import pandas as pd  # type: ignore[import-untyped]

from bench.agreement import FAMILIES, PROPOSALS, Design, PlainChart, design_of
from bench.harness import Json, Setting

# For each chart, the designs of the first three proposals. There are none where the peer fails.
type Peer = Callable[[list[PlainChart]], list[list[Design]]]

# A column takes the type of this share of its values, so that a stray "." or "?" does not make it text.
MOST = 0.9
YEARS = (1800, 2099)
# pandas would also take "May" or "02/03" for a date.
HAS_YEAR = re.compile(r"\b[12]\d{3}\b|^\d\d?[-/]\w+[-/]\d\d$")
# Draco gives one chart many times over, under other tasks and ids.
DRACO_MODELS = 30


def typed(values: list[Any]) -> pd.Series:
    """Dates in any spelling and years as dates, quoted numbers as numbers, and the rest as text."""
    text = pd.Series([None if value in (None, "") else str(value).strip() for value in values], dtype=object)
    numbers = pd.to_numeric(text, errors="coerce")
    if numbers.count() >= MOST * text.count():
        are_years = (numbers.between(*YEARS) & (numbers % 1 == 0)).sum() == numbers.count()
        return pd.to_datetime(numbers, format="%Y") if are_years else numbers
    with warnings.catch_warnings(action="ignore"):
        dated = text[text.str.contains(HAS_YEAR, na=False)]
        dates = pd.to_datetime(dated, errors="coerce", format="mixed", utc=True)
    return dates.dt.tz_localize(None).reindex(text.index) if dates.count() >= MOST * text.count() else text


def frame_of(chart: PlainChart) -> pd.DataFrame:
    """The requested columns as c0, c1, ..., since Draco takes only plain names and no peer reads a name."""
    columns = ([row.get(field) for row in chart.rows] for field in chart.fields)
    return pd.DataFrame({f"c{index}": typed(values) for index, values in enumerate(columns)})


def named(chart: PlainChart, family: str, columns: Iterable[str]) -> Design:
    """With the table's own names for the frame's columns."""
    return Design(family, frozenset(chart.fields[int(column[1:])] for column in columns))


def rule_of_thumb(charts: list[PlainChart]) -> list[list[Design]]:
    """Time and a number, a line; two numbers, points; else bars. Then the other two marks."""

    def propose(chart: PlainChart) -> list[Design]:
        frame = frame_of(chart)
        times, numbers = (list(frame.select_dtypes(kind)) for kind in ("datetime", "number"))
        if times and numbers:
            families, columns = ["line", "bar", "point"], [times[0], numbers[0]]
        elif len(numbers) >= 2:
            families, columns = ["point", "line", "bar"], numbers[:2]
        else:
            categories = frame.drop(columns=numbers).nunique().nlargest(1).index
            families, columns = ["bar", "point", "line"], [*categories, *numbers]
        return [named(chart, family, columns) for family in families]

    return [propose(chart) for chart in charts]


def design_of_draco(chart: PlainChart, view: Json) -> Design:
    """As Draco's renderer draws it: polar bars are arcs, whose angle is x if there is one."""
    mark = view["mark"][0]
    positions = {one["channel"]: one for one in mark["encoding"] if one["channel"] in ("x", "y")}
    family, placed = FAMILIES.get(mark["type"], mark["type"]), list(positions.values())
    if view["coordinates"] == "polar":
        family, placed = "arc", [positions[axis] for axis in sorted(positions)[:1]]
    return named(chart, family, (one["field"] for one in placed if one.get("aggregate") != "count"))


def without_order(value: Any) -> Any:
    """Equal for two of Draco's charts that only list their parts in another order."""
    if isinstance(value, dict):
        return frozenset((key, without_order(part)) for key, part in value.items())
    return frozenset(map(without_order, value)) if isinstance(value, list) else value


def draco(checkout: Path, charts: list[PlainChart]) -> list[list[Design]]:
    """The cheapest distinct completions of one mark with an encoding for each column."""
    sys.path.insert(0, str(checkout))
    with mock.patch("importlib.metadata.version", return_value="2.0.1"):
        package = importlib.import_module("draco")
    solver = package.Draco()

    def propose(chart: PlainChart) -> list[Design]:
        frame = frame_of(chart)
        try:
            schema = package.schema_from_dataframe(frame)
        except (ValueError, TypeError, OverflowError):
            return []
        encodings = [{"field": column} for column in frame]
        facts = package.dict_to_facts(schema | {"view": [{"mark": [{"encoding": encodings}]}]})
        designs = {}
        for model in solver.complete_spec(facts, models=DRACO_MODELS):
            view = package.answer_set_to_dict(model.answer_set)["view"][0]
            designs[without_order(view)] = design_of_draco(chart, view)
            if len(designs) == PROPOSALS:
                break
        return list(designs.values())

    return [propose(chart) for chart in charts]


def node_peer(name: str, folder: Path, charts: list[PlainChart]) -> list[list[Design]]:
    """One of those in peers.js. Both recognise a date by its ISO 8601 spelling."""
    tables = (frame_of(chart).to_json(orient="records", date_format="iso") for chart in charts)
    node, script = Path(sys.executable).with_name("node"), Path(__file__).with_suffix(".js")
    command: list[Path | str] = [node, script, name, folder]
    answer = subprocess.check_output(command, input=f"[{','.join(tables)}]", text=True, env={"TZ": "UTC"})
    return [
        [named(chart, *design_of(spec)) for spec in specs[:PROPOSALS]]
        for chart, specs in zip(charts, json.loads(answer), strict=True)
    ]


def peers_of(setting: Setting) -> dict[str, Peer]:
    """Those that the setting has a path for, by name. Prints a line about those that it has not."""
    peers: dict[str, Peer] = {"Rule of thumb": rule_of_thumb}
    if setting.draco:
        peers["Draco 2"] = functools.partial(draco, setting.draco)
    else:
        print("\nDraco 2 is skipped: give --draco.")
    if setting.peers:
        peers["CompassQL"] = functools.partial(node_peer, "compassql", setting.peers)
        peers["AVA"] = functools.partial(node_peer, "ava", setting.peers)
    else:
        print("\nCompassQL and AVA are skipped: give --peers.")
    return peers
