"""Where a spec is silent, Chartlore assumes what Vega-Lite's compiler does."""

import itertools
import re

ROWS = [
    {"g": "ab"[i % 2], "h": "xyz"[i % 3], "v": 10.5 + i, "w": 3.5 * i + 1, "t": f"2031-0{1 + i}-01"}
    for i in range(8)
]
AXES = [
    {"field": "g"},
    {"field": "v", "type": "quantitative"},
    {"field": "w", "aggregate": "sum"},
    {"field": "v", "bin": True},
    {"field": "t", "type": "temporal"},
    {"field": "w", "type": "quantitative", "scale": {"domain": [1, 40]}},
]
KINDS = {"band": "ordinal", "point": "ordinal", "time": "linear", "linear": "linear"}


def test_scales_and_stacks_are_the_compilers(cli, write, compile_specs):
    units = [
        {"mark": mark, "encoding": {"x": x, "y": y, "color": {"field": "h"}}}
        for mark, (x, y) in itertools.product(
            ["bar", "area", "line", "point"], itertools.permutations(AXES, 2)
        )
    ]
    verdicts = compile_specs([{"data": {"values": ROWS}, **unit} for unit in units])
    # The views of a concatenation share nothing that is compared here, and one reading is quicker than many.
    chart = write("all.json", {"data": {"values": ROWS}, "vconcat": units})
    facts = cli("convert", chart, "--to", "facts").stdout
    parent = {own: owner for owner, own in re.findall(r"entity\(\w+,(\w+),(\w+)\)", facts)}
    stated = {
        (own, key): value for key, own, value in re.findall(r"attribute\(\(\w+,(\w+)\),(\w+),(\w+)\)", facts)
    }

    for number, (unit, verdict) in enumerate(zip(units, verdicts, strict=True), 1):
        scales = {
            stated[own, "channel"]: own
            for own in parent
            if parent[own] == f"view{number}" and own.startswith("scale")
        }
        ours = {axis: (stated[scales[axis], "type"], (scales[axis], "zero") in stated) for axis in "xy"}
        theirs = {
            s["name"]: (KINDS[s["type"]], s.get("zero", False))
            for s in verdict["scales"]
            if s["name"] in "xy"
        }
        assert ours == theirs, unit
        stacked = [own for own in parent if parent[own] == f"mark{number}" and (own, "stack") in stated]
        fields = [stack["field"].removeprefix("sum_") for stack in verdict["stacks"]]
        assert [stated[own, "field"] for own in stacked] == fields, unit
